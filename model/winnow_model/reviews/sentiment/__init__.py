"""The sentiment of a review, and of each of its sentences and clauses."""
