"""What the analyser needs from a sentiment model, and which code runs which recipe."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from winnow_model.errors import WinnowError
from winnow_model.model_file import ModelFile
from winnow_model.reviews.segments import Outline

Floats = NDArray[np.floating[Any]]

# Each module has `load_scorer(model: ModelFile) -> Scorer`, and is imported only when its recipe is met.
RECIPE_MODULES = {
    "cascade": "winnow_model.reviews.cascade",
    "linear": "winnow_model.reviews.linear",
}


@dataclass(frozen=True, slots=True)
class Reading:
    """The chances that a text is negative, neutral or positive, and a polarity for each of its parts."""

    negative: float
    neutral: float
    positive: float
    stars: float
    sentences: list[float]
    clauses: list[float]

    @classmethod
    def without_stars(
        cls, chances: Sequence[float], sentences: list[float], clauses: list[float]
    ) -> "Reading":
        """For a model that knows only the three classes."""
        negative, neutral, positive = chances
        return cls(negative, neutral, positive, 3 + 2 * (positive - negative), sentences, clauses)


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
        readings = []
        for each, (whole, *parts) in zip(outlines, texts, strict=True):
            polarities = [chances[part][2] - chances[part][0] for part in parts]
            count = len(each.sentences)
            readings.append(Reading.without_stars(chances[whole], polarities[:count], polarities[count:]))
        return readings


def load_scorer(model: ModelFile) -> Scorer:
    if model.recipe not in RECIPE_MODULES:
        raise WinnowError(f"This Winnow cannot run the sentiment recipe {model.recipe!r}. Update Winnow.")
    scorer: Scorer = import_module(RECIPE_MODULES[model.recipe]).load_scorer(model)
    return scorer
