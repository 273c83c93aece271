"""Fit the linear models that read a comment's words and its author's name."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from winnow_model.schema import KINDS
from winnow_model.spam.heads import Heads
from winnow_model.text.folding import Strings, fold_all
from winnow_model.text.ngrams import BUCKETS, Bags
from winnow_model.training.linear import LinearModel, bag_matrix, fit_linear
from winnow_model.training.spam.samples import Sample

Flags = NDArray[np.bool_]

_C = 12
_C_OF_HEAD = {"advert_name": 3, "bot_name": 1}  # Names are short, and must not be learned by heart.
_POSITIVE_WEIGHT = 3
_WEIGHT_STEP = 1 / 8  # Rounding to this makes the saved model a fraction of the size.
_CERTAIN = 10.0  # Log-odds from a head that met only one class.
_CHUNK = 2000


class HeadTrainer:
    """Holds the n-grams of every distinct string, so that each fold and head only has to fit."""

    def __init__(self, samples: Iterable[Sample], bags: Callable[[Strings], Bags]) -> None:
        strings, targets, kinds, weights, folds, _ = zip(*samples, strict=True)
        rows = {string: row for row, string in enumerate(dict.fromkeys(strings))}
        distinct = list(rows)
        matrices, letters = [], []
        for start in range(0, len(distinct), _CHUNK):
            folded = fold_all(distinct[start : start + _CHUNK])
            bag = bags(folded)
            matrices.append(bag_matrix(bag.buckets, bag.sizes, bag.scales, BUCKETS))
            letters += folded.letters.texts
        self._matrix = sparse.vstack(matrices, format="csr")
        self._rows = np.array([rows[string] for string in strings])
        self._targets = dict(zip(targets[0]._fields, np.array(targets, float).T, strict=True))
        self._kinds = np.array([kind or "" for kind in kinds])
        self._weights = np.array(weights)

        # A string is kept from the model of every fold in which it stands, however it is disguised there.
        alike = np.unique(np.array(letters, object), return_inverse=True)[1][self._rows]
        fold_bits = np.zeros(len(distinct), int)
        np.bitwise_or.at(fold_bits, alike, 1 << np.array(folds))
        self._fold_bits = fold_bits[alike]

    def fit(self) -> Heads:
        """Where the data names no kinds at all, spam is called promotion."""
        named = self._kinds != ""
        kinds = [
            self._fit(self._kinds == kind, named) if named.any() else _constant(kind == "promotion")
            for kind in KINDS
        ]
        return self._stack([*self._fit_heads(np.ones_like(named)), *kinds])

    def fit_without(self, fold: int) -> Heads:
        """Heads that never saw the fold. They only feed the combiner, so they need not tell kinds apart."""
        return self._stack([*self._fit_heads(self._fold_bits & (1 << fold) == 0), _constant(True)])

    def _fit_heads(self, usable: Flags) -> list[LinearModel]:
        return [
            self._fit(targets == 1, usable & ~np.isnan(targets), _C_OF_HEAD.get(head, _C))
            for head, targets in self._targets.items()
        ]

    def _fit(self, positive: Flags, usable: Flags, c: float = _C) -> LinearModel:
        if positive[usable].all() or not positive[usable].any():
            return _constant(bool(positive[usable].any()))
        # Repeats of a string become one row, which grows in weight only slowly.
        keys, merged = np.unique(self._rows[usable] * 2 + positive[usable], return_inverse=True)
        weights = np.bincount(merged, self._weights[usable]) / np.bincount(merged) ** 0.5
        labels = keys % 2 == 1
        return fit_linear(
            self._matrix[keys // 2], labels, weights * np.where(labels, _POSITIVE_WEIGHT, 1), c=c
        )

    def _stack(self, models: Sequence[LinearModel]) -> Heads:
        columns, biases = zip(*models, strict=True)
        weights = (np.column_stack(columns) / _WEIGHT_STEP).round().astype(np.float32) * _WEIGHT_STEP
        return Heads(list(self._targets), weights, np.array(biases, np.float32))


def _constant(positive: bool) -> LinearModel:
    return LinearModel(np.zeros(BUCKETS), _CERTAIN if positive else -_CERTAIN)
