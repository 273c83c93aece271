"""Text in, verdicts out: `SpamJudge` judges a comment section, and `ReviewAnalyser` a list of reviews."""

from typing import TYPE_CHECKING

from winnow_model.errors import WinnowError
from winnow_model.schema import Analysis, Comment, Review, Verdict, Video

if TYPE_CHECKING:
    from winnow_model.reviews import ReviewAnalyser
    from winnow_model.spam import SpamJudge

__all__ = ["Analysis", "Comment", "Review", "ReviewAnalyser", "SpamJudge", "Verdict", "Video", "WinnowError"]


def __getattr__(name: str) -> object:
    """Import each model on first use, so that `winnow --help` and the other model do not pay for it."""
    if name == "SpamJudge":
        from winnow_model.spam import SpamJudge

        return SpamJudge
    if name == "ReviewAnalyser":
        from winnow_model.reviews import ReviewAnalyser

        return ReviewAnalyser
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
