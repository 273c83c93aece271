"""Fit the linear models that read a comment's words and its author's name."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from winnow_model.schema import KINDS
from winnow_model.spam.wording import Heads
from winnow_model.text.folding import Strings, fold_all
from winnow_model.text.ngrams import BUCKETS, Bags
from winnow_model.training.spam.lessons import Lesson

Flags = NDArray[np.bool_]
Line = tuple[NDArray[np.float64], float]  # Weights and a bias.

_STRENGTH = 12  # The inverse of the penalty on large weights.
_WEAKER = {"lure": 3, "botlike": 1}  # Names are short, and must not be learned by heart.
_FOUND_WEIGHT = 3
_LEAN_POWER = 0.7
_NEGLIGIBLE = 0.03  # Smaller weights are dropped, which makes the saved model a fraction of the size.
_CERTAIN = 10.0  # Log-odds from a head that met only one answer.
_CHUNK = 2000


class HeadTrainer:
    """Holds the n-grams of every distinct string, so that each fold and head only has to fit."""

    def __init__(
        self, lessons: Iterable[Lesson], bags: Callable[[Strings], Bags], heads: Sequence[str]
    ) -> None:
        strings, answers, kinds, weights, folds = zip(*lessons, strict=True)
        rows = {string: row for row, string in enumerate(dict.fromkeys(strings))}
        distinct = list(rows)
        chunks = [fold_all(distinct[start : start + _CHUNK]) for start in range(0, len(distinct), _CHUNK)]
        self._matrix = sparse.vstack([_matrix(bags(chunk)) for chunk in chunks], format="csr")
        self._rows = np.array([rows[string] for string in strings])
        self._answers = dict(zip(heads, np.array(answers, float).T, strict=True))
        self._kinds = np.array([kind or "" for kind in kinds])
        self._weights = np.array(weights)

        # A string is kept from the model of every fold in which it stands, however it is dressed there.
        letters = np.array([text for chunk in chunks for text in chunk.letters.texts], object)
        alike = np.unique(letters, return_inverse=True)[1][self._rows]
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
        return _stack([*self._fit_heads(np.ones_like(named)), *kinds])

    def fit_without(self, fold: int) -> Heads:
        """Heads that never saw the fold. They only feed the network, so they need not tell kinds apart."""
        return _stack([*self._fit_heads(self._fold_bits & (1 << fold) == 0), _constant(True)])

    def _fit_heads(self, usable: Flags) -> list[Line]:
        return [
            self._fit(answers == 1, usable & ~np.isnan(answers), _WEAKER.get(head, _STRENGTH))
            for head, answers in self._answers.items()
        ]

    def _fit(self, found: Flags, usable: Flags, strength: float = _STRENGTH) -> Line:
        if found[usable].all() or not found[usable].any():
            return _constant(bool(found[usable].any()))
        # Repeats of a string become one row, which grows in weight only slowly.
        keys, merged = np.unique(self._rows[usable] * 2 + found[usable], return_inverse=True)
        weights = np.bincount(merged, self._weights[usable]) / np.bincount(merged) ** 0.5
        matrix, labels = self._matrix[keys // 2], keys % 2
        # N-grams that lean to one side are allowed larger weights, as in Wang and Manning's NB-SVM.
        sides = 1 + matrix.sign().T @ np.column_stack([weights * labels, weights * (1 - labels)])
        shares = sides / sides.sum(axis=0)
        lean = np.abs(np.log(shares[:, 0] / shares[:, 1])) ** _LEAN_POWER
        matrix.data *= lean[matrix.indices]
        model = LogisticRegression(
            C=strength, solver="liblinear", dual=True, tol=0.5, max_iter=500, random_state=0
        )
        model.fit(matrix, labels, weights * np.where(labels, _FOUND_WEIGHT, 1))
        return model.coef_[0] * lean, model.intercept_[0]


def _constant(answer: bool) -> Line:
    return np.zeros(BUCKETS), _CERTAIN if answer else -_CERTAIN


def _matrix(bags: Bags) -> sparse.csr_matrix:
    values = np.repeat(bags.scales, bags.sizes)
    return sparse.csr_matrix((values, bags.buckets, [*bags.starts, len(values)]), (len(bags.starts), BUCKETS))


def _stack(lines: list[Line]) -> Heads:
    columns, biases = zip(*lines, strict=True)
    weights = np.column_stack(columns).astype(np.float32)
    weights[np.abs(weights) < _NEGLIGIBLE] = 0
    return Heads(weights, np.array(biases, np.float32))
