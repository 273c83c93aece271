"""The things that a list of reviews talks about."""
