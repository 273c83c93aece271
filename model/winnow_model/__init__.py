"""Text in, verdicts out: `SpamJudge` judges a comment section, and `ReviewAnalyser` a list of reviews."""

from importlib import import_module
from typing import TYPE_CHECKING

from winnow_model.errors import WinnowError
from winnow_model.schema import Analysis, Comment, Review, Verdict, Video

if TYPE_CHECKING:
    from winnow_model.reviews import ReviewAnalyser
    from winnow_model.spam import SpamJudge

__all__ = ["Analysis", "Comment", "Review", "ReviewAnalyser", "SpamJudge", "Verdict", "Video", "WinnowError"]

_LAZY = {"ReviewAnalyser": "winnow_model.reviews", "SpamJudge": "winnow_model.spam"}


def __getattr__(name: str) -> object:
    """Import each model on first use, so that `winnow --help` and the other model do not pay for it."""
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_LAZY[name]), name)
