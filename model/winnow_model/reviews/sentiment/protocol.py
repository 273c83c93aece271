"""What the analyser asks of a sentiment model, whichever recipe made it."""

from collections.abc import Sequence
from typing import Protocol

from winnow_model.reviews.sentiment.prediction import Prediction
from winnow_model.reviews.tokens import Passage


class Scorer(Protocol):
    def predict(self, passages: Sequence[Passage]) -> list[Prediction]:
        """Score texts that are not blank, each without regard to the others. Called from many threads."""
