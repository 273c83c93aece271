"""Tell by their words whether the texts of a list on a web page are reviews."""

from winnow_model.review_lists.classifier import ListClassifier

__all__ = ["ListClassifier"]
