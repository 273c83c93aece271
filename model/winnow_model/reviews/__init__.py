"""Sentiment, sentences, topics and the gist of a list of reviews."""

import os

from winnow_model.reviews.analyser import ReviewAnalyser

__all__ = ["ReviewAnalyser"]

# ONNX Runtime reports its use to Microsoft unless this is set before it is imported, which a scorer does.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
