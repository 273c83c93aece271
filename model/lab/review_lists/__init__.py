"""Builds the model that tells lists of reviews from other lists."""
