"""Judge a comment section: per-comment signals, section signals, the classifier and its reasons."""

from winnow_model.spam.judge import SpamJudge

__all__ = ["SpamJudge"]
