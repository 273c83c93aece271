"""Data sets, training and evaluation. Serving never imports this package."""
