"""What a sentiment model says of one text."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import NDArray

from winnow_model.odds import sigmoid
from winnow_model.reviews.segments import Outline

Floats = NDArray[np.floating[Any]]


@dataclass(slots=True)
class Prediction:
    """The chances that a text is negative, neutral or positive, and a polarity for each of its parts."""

    negative: float
    neutral: float
    positive: float
    stars: float
    sentences: list[float]
    clauses: list[float]

    @classmethod
    def from_chances(cls, outline: Outline, rows: Sequence[Sequence[float]]) -> "Prediction":
        """Rows of (negative, neutral, positive): for the whole text, each sentence, then each clause."""
        (negative, neutral, positive), *parts = rows
        polarities = [part[2] - part[0] for part in parts]
        count = len(outline.sentences)
        stars = 3 + 2 * (positive - negative)
        return cls(negative, neutral, positive, stars, polarities[:count], polarities[count:])

    @classmethod
    def from_log_odds(cls, outline: Outline, log_odds: Floats) -> "Prediction":
        """The columns are positive or negative, neutral or not, and if known 1 star or 2, and 5 or 4."""
        odds = sigmoid(log_odds).tolist()
        rows = [((1 - neutral) * (1 - lean), neutral, (1 - neutral) * lean) for lean, neutral, *_ in odds]
        prediction = cls.from_chances(outline, rows)
        if len(odds[0]) > 2:
            (negative, neutral, positive), (worst, best) = rows[0], odds[0][2:]
            shares = [
                negative * worst,
                negative * (1 - worst),
                neutral,
                positive * (1 - best),
                positive * best,
            ]
            prediction.stars = _central_stars(shares)
        return prediction


def _central_stars(shares: list[float]) -> float:
    """The mean of the middle fifth of the chances: nearly the median, which errs least, but without steps."""
    low, high = 0.4, 0.6
    return 1 + sum(min(max((high - below) / (high - low), 0), 1) for below in accumulate(shares[:4]))


def no_opinion(outline: Outline) -> Prediction:
    return Prediction.from_chances(outline, [(0, 1, 0)] * (1 + len(outline.sentences) + len(outline.clauses)))
