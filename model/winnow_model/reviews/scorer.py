"""What the analyser needs from a sentiment model, and which code runs which recipe."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from itertools import accumulate
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from winnow_model.errors import WinnowError
from winnow_model.model_file import ModelFile
from winnow_model.odds import sigmoid
from winnow_model.recipes.options import CLASSIC_RECIPES
from winnow_model.reviews.segments import Outline

Floats = NDArray[np.floating[Any]]

# Each module has `load_scorer(model: ModelFile) -> Scorer`, and is imported only when its recipe is met.
RECIPE_MODULES = {
    "cascade": "winnow_model.reviews.cascade",
    "linear": "winnow_model.reviews.linear",
    **dict.fromkeys(CLASSIC_RECIPES, "winnow_model.recipes.classifier"),
}


@dataclass(slots=True)
class Reading:
    """The chances that a text is negative, neutral or positive, and a polarity for each of its parts."""

    negative: float
    neutral: float
    positive: float
    stars: float
    sentences: list[float]
    clauses: list[float]

    @classmethod
    def from_chances(cls, outline: Outline, rows: Sequence[Sequence[float]]) -> "Reading":
        """Rows of (negative, neutral, positive): for the whole text, each sentence, then each clause."""
        (negative, neutral, positive), *parts = rows
        polarities = [part[2] - part[0] for part in parts]
        count = len(outline.sentences)
        stars = 3 + 2 * (positive - negative)
        return cls(negative, neutral, positive, stars, polarities[:count], polarities[count:])

    @classmethod
    def from_log_odds(cls, outline: Outline, log_odds: Floats) -> "Reading":
        """The columns are positive or negative, neutral or not, and if known 1 star or 2, and 5 or 4."""
        odds = sigmoid(log_odds).tolist()
        rows = [((1 - neutral) * (1 - lean), neutral, (1 - neutral) * lean) for lean, neutral, *_ in odds]
        reading = cls.from_chances(outline, rows)
        if len(odds[0]) > 2:
            (negative, neutral, positive), (worst, best) = rows[0], odds[0][2:]
            shares = [
                negative * worst,
                negative * (1 - worst),
                neutral,
                positive * (1 - best),
                positive * best,
            ]
            reading.stars = _central_stars(shares)
        return reading


def _central_stars(shares: list[float]) -> float:
    """The mean of the middle fifth of the chances: nearly the median, which errs least, but without steps."""
    low, high = 0.4, 0.6
    return 1 + sum(min(max((high - below) / (high - low), 0), 1) for below in accumulate(shares[:4]))


def blank_reading(outline: Outline) -> Reading:
    return Reading.from_chances(outline, [(0, 1, 0)] * (1 + len(outline.sentences) + len(outline.clauses)))


class Scorer(Protocol):
    def read(self, outlines: Sequence[Outline]) -> list[Reading]:
        """Read texts that are not blank, each without regard to the others. Called from many threads."""


@dataclass(frozen=True)
class TextScorer:
    """Makes a scorer of any function from texts to rows of (negative, neutral, positive) chances."""

    predict: Callable[[list[str]], Floats]

    def read(self, outlines: Sequence[Outline]) -> list[Reading]:
        spans = [[(0, len(each.text)), *each.sentences, *each.clauses] for each in outlines]
        texts = [[each.text[a:b] for a, b in parts] for each, parts in zip(outlines, spans, strict=True)]
        distinct = list({text: None for parts in texts for text in parts})
        chances = dict(zip(distinct, self.predict(distinct).tolist(), strict=True)) if distinct else {}
        rows = [[chances[part] for part in parts] for parts in texts]
        return list(map(Reading.from_chances, outlines, rows))


def load_scorer(model: ModelFile) -> Scorer:
    if model.recipe not in RECIPE_MODULES:
        raise WinnowError(f"This Winnow cannot run the sentiment recipe {model.recipe!r}. Update Winnow.")
    scorer: Scorer = import_module(RECIPE_MODULES[model.recipe]).load_scorer(model)
    return scorer
