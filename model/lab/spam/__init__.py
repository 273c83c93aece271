"""Builds the shipped spam model."""
