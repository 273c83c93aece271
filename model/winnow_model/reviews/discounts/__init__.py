"""Reviews that a reader may want to leave out of the mean: those with an incentive, and many alike."""
