"""What a sentiment model says of one text."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from winnow_model.odds import sigmoid
from winnow_model.reviews.network import Floats
from winnow_model.reviews.segments import Outline
from winnow_model.schema import Sentiment

# A text that leans less than this either way is neutral.
LEAST_POLARITY = 0.3
DOUBT = 0.1


class Chances(NamedTuple):
    negative: float
    neutral: float
    positive: float
    stars: float

    @property
    def polarity(self) -> float:
        return self.positive - self.negative

    @property
    def sentiment(self) -> Sentiment:
        if abs(self.polarity) < LEAST_POLARITY or self.neutral > max(self.positive, self.negative):
            return "neutral"
        return "positive" if self.polarity > 0 else "negative"

    def doubted(self) -> "Chances":
        """Neutral, with only the sign of the polarity left."""
        negative, positive = DOUBT * self.negative, DOUBT * self.positive
        return Chances(negative, 1 - negative - positive, positive, 3 + DOUBT * (self.stars - 3))


NO_OPINION = Chances(0.0, 1.0, 0.0, 3.0)


class Prediction(NamedTuple):
    """The chances of the whole text, and a polarity for each of its parts."""

    whole: Chances
    sentences: list[float]
    clauses: list[float]

    @classmethod
    def from_chances(
        cls, outline: Outline, rows: Sequence[Sequence[float]], stars: float | None = None
    ) -> "Prediction":
        """Rows of (negative, neutral, positive): for the whole text, each sentence, then each clause."""
        (negative, neutral, positive), *parts = rows
        polarities = [part[2] - part[0] for part in parts]
        count = len(outline.sentences)
        whole = Chances(negative, neutral, positive, stars or 3 + 2 * (positive - negative))
        return cls(whole, polarities[:count], polarities[count:])

    @classmethod
    def from_log_odds(cls, outline: Outline, log_odds: Floats) -> "Prediction":
        """The columns are positive or negative, neutral or not, and if known 1 star or 2, and 5 or 4."""
        odds = sigmoid(log_odds).tolist()
        rows = [((1 - neutral) * (1 - lean), neutral, (1 - neutral) * lean) for lean, neutral, *_ in odds]
        if len(odds[0]) == 2:
            return cls.from_chances(outline, rows)
        (negative, neutral, positive), (worst, best) = rows[0], odds[0][2:]
        shares = [negative * worst, negative * (1 - worst), neutral, positive * (1 - best)]
        return cls.from_chances(outline, rows, _central_stars(shares))


def _central_stars(shares: list[float]) -> float:
    """From the chances of 1 to 4 stars: nearly the median, which errs least, but without its steps."""
    low, high = 0.47, 0.55
    return 1 + sum(min(max((high - below) / (high - low), 0), 1) for below in accumulate(shares))
