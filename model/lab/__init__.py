"""Builds the shipped models and their cards. It is not part of the wheel."""
