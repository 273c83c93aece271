"""Two linear models on hashed n-grams. The second is the warier of a site's own text."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from winnow_model.model_file import ModelFile, shipped_path
from winnow_model.odds import sigmoid
from winnow_model.text.folding import fold_all
from winnow_model.text.ngrams import Bags, text_bags

NAME = "review-lists"
OPENING_CHARACTERS = 300
MAX_LOG_ODDS = 4  # Of one text, so that one review among other things does not carry its list.
WEIGHT_STEP = 0.02


def opening_bags(texts: Sequence[str]) -> Bags:
    return text_bags(fold_all([text[:OPENING_CHARACTERS] for text in texts]))


@dataclass(frozen=True)
class ListClassifier:
    """`weights` has a column, and `biases` an item, for each of the models."""

    weights: NDArray[np.float32]
    biases: NDArray[np.float32]

    @classmethod
    def load(cls) -> "ListClassifier":
        return cls.from_file(ModelFile.load("sentiment", shipped_path(NAME)))

    @classmethod
    def from_file(cls, file: ModelFile) -> "ListClassifier":
        return cls(file.arrays["steps"] * np.float32(file.settings["step"]), file.arrays["biases"])

    def to_file(self) -> ModelFile:
        steps = np.round(self.weights / WEIGHT_STEP).astype(np.int16)
        return ModelFile("sentiment", NAME, {"step": WEIGHT_STEP}, {"steps": steps, "biases": self.biases})

    def score(self, lists: Sequence[Sequence[str]]) -> list[float]:
        """From 0 to 1 for each list. The lower of the two scores counts, and a short one stays near 0.5."""
        texts = [text for texts in lists for text in texts]
        if not texts:
            return [0.5] * len(lists)
        log_odds = (opening_bags(texts).score(self.weights) + self.biases).clip(-MAX_LOG_ODDS, MAX_LOG_ODDS)
        spans = pairwise(accumulate(map(len, lists), initial=0))
        means = [log_odds[start:end].sum(axis=0).min() / (end - start + 1) for start, end in spans]
        return [round(score, 3) for score in sigmoid(np.array(means)).tolist()]
