"""Readers for the files that people bring, and writers for the results."""

from winnow_model.files.reader import Reader
from winnow_model.files.rows import CommentRow, Problem, ReviewRow

__all__ = ["CommentRow", "Problem", "Reader", "ReviewRow"]
