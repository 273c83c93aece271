"""The two models that the server holds."""

from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any

from winnow_model.spam import SpamJudge

if TYPE_CHECKING:
    from winnow_model.reviews import ReviewAnalyser


class Models:
    """The shipped sentiment model loads on first use, so YouTube costs neither its time nor its memory."""

    def __init__(self, spam_path: Path | str | None, sentiment_path: Path | str | None) -> None:
        self.spam = SpamJudge.load(spam_path)
        # A file that the user named is opened now, so that a wrong one stops the start.
        self._reviews = _load_reviews(sentiment_path) if sentiment_path else None
        self._loading = Lock()

    @property
    def reviews(self) -> "ReviewAnalyser":
        with self._loading:
            if self._reviews is None:
                self._reviews = _load_reviews(None)
            return self._reviews

    def describe(self) -> dict[str, dict[str, Any]]:
        sentiment = {"loaded": True, **self._reviews.describe()} if self._reviews else {"loaded": False}
        return {"spam": {"loaded": True, **self.spam.describe()}, "sentiment": sentiment}


def _load_reviews(path: Path | str | None) -> "ReviewAnalyser":
    from winnow_model.reviews import ReviewAnalyser

    return ReviewAnalyser.load(path)
