"""Verdicts on whole files: any number of rows, in bounded memory, on many cores or machines."""

from winnow_model.scanning.comments import scan_comments
from winnow_model.scanning.reviews import scan_reviews
from winnow_model.scanning.workers import Workers

__all__ = ["Workers", "scan_comments", "scan_reviews"]
