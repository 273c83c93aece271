"""Sentiment, sentences, topics and the gist of a list of reviews."""

from winnow_model.reviews.analyser import ReviewAnalyser

__all__ = ["ReviewAnalyser"]
