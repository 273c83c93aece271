"""Text in, verdicts out."""
