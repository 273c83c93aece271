"""Builds the shipped sentiment and topic models, and measures them for their card."""
