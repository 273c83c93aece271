"""Fit the linear models that read a comment's words and its author's name."""

import zlib
from collections.abc import Callable, Iterable, Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from winnow_model.spam.folding import Strings, fold_all
from winnow_model.spam.model import KINDS
from winnow_model.spam.ngrams import BUCKETS, Bags, name_bags, text_bags
from winnow_model.spam.wording import NAME_HEADS, TEXT_HEADS, Heads, name_of, words_of
from winnow_model.training.spam.disguises import as_handle
from winnow_model.training.spam.examples import Example, Section

# For each head: whether an example is one that it should find, or None where it teaches that head nothing.
Target = Callable[[Example, Section], bool | None]

_TARGETS: dict[str, Target] = {
    "pitch": lambda example, _: None if example.bland else example.spam,
    "scam": lambda example, _: example.spam and ((example.kind == "scam" and not example.bland) or None),
    "plug": lambda example, _: (
        example.spam and ((example.kind not in ("scam", None) and not example.bland) or None)
    ),
    "prop": lambda example, _: (
        (example.spam and (example.kind == "scam" or None)) if example.comment.parent_id else None
    ),
    "bland": lambda example, section: example.spam and (_is_stock_line(example, section) or None),
    "lure": lambda example, _: example.lure or (None if example.spam else False),
    "botlike": lambda example, section: None if section.written or example.lure else example.spam,
}
_STRENGTH = {"pitch": 12, "scam": 12, "plug": 12, "prop": 12, "bland": 12, "lure": 12, "botlike": 1}
_NEGLIGIBLE = 0.02  # Smaller weights are dropped, which makes the saved model a fraction of the size.


def _is_stock_line(example: Example, section: Section) -> bool:
    """Words under a lure of a name, or a staged theft, are a real person's and no stock line."""
    return example.bland and not example.lure and not (section.written and example.kind)


class HeadTrainer:
    """Holds the n-grams of every distinct string, so that each fold and head only has to fit."""

    def __init__(
        self,
        items: Sequence[tuple[str, Example, Section]],
        bags: Callable[[Strings], Bags],
        heads: Sequence[str],
    ) -> None:
        self._heads = heads
        strings = list(dict.fromkeys(string for string, _, _ in items))
        blocks, letters = [], []
        for start in range(0, len(strings), 2000):
            folded = fold_all(strings[start : start + 2000])
            blocks.append(_matrix(bags(folded)))
            letters += folded.letters.texts
        self._matrix = sparse.vstack(blocks, format="csr")

        positions = {string: row for row, string in enumerate(strings)}
        self._rows = np.array([positions[string] for string, _, _ in items])
        self._weights = np.array([example.weight for _, example, _ in items])
        self._targets = {
            head: np.array([_TARGETS[head](example, section) for _, example, section in items], float)
            for head in heads
        }
        self._kinds = np.array([_kind_number(example, heads) for _, example, _ in items])
        # A string is kept from the model of every fold in which it stands, however it is dressed there.
        sameness = np.unique(np.array(letters, object), return_inverse=True)[1]
        folds = np.zeros(len(strings), int)
        np.bitwise_or.at(folds, sameness[self._rows], [1 << section.fold for _, _, section in items])
        self._folds = folds[sameness[self._rows]]

    def fit(self, without_fold: int | None = None) -> Heads:
        usable = (
            np.ones(len(self._rows), bool) if without_fold is None else self._folds >> without_fold & 1 == 0
        )
        return _stack(
            self._fit(self._targets[head] == 1, usable & ~np.isnan(self._targets[head]), _STRENGTH[head])
            for head in self._heads
        )

    def fit_kinds(self) -> Heads:
        """Tell the kinds of spam from one another. Where the data names none, all spam is promotion."""
        if (self._kinds < 0).all():
            biases = np.array([kind == "promotion" for kind in KINDS], np.float32)
            return Heads(np.zeros((BUCKETS, len(KINDS)), np.float32), biases)
        return _stack(self._fit(self._kinds == kind, self._kinds >= 0, 30) for kind in range(len(KINDS)))

    def _fit(
        self, wanted: NDArray[np.bool_], usable: NDArray[np.bool_], strength: float
    ) -> tuple[NDArray[np.float64], float]:
        if len(set(wanted[usable])) < 2:
            return np.zeros(BUCKETS), 10.0 if wanted[usable].any() else -10.0
        # Repeats of a string become one row, which grows in weight only slowly.
        keys, merged = np.unique(self._rows[usable] * 2 + wanted[usable], return_inverse=True)
        weights = np.bincount(merged, self._weights[usable]) / np.bincount(merged) ** 0.5
        matrix, labels = self._matrix[keys // 2], keys % 2
        # N-grams that lean to one side are allowed larger weights (Wang and Manning's NB-SVM).
        spam, ham = (1 + matrix.sign().T @ (weights * (labels == side)) for side in (1, 0))
        lean = np.abs(np.log(spam / spam.sum() * ham.sum() / ham)) ** LEAN
        matrix.data *= lean[matrix.indices]
        model = LogisticRegression(C=strength, solver="liblinear", dual=True, tol=0.3, random_state=0)
        model.fit(matrix, labels, weights * np.where(labels, 3, 1))
        return model.coef_[0] * lean, model.intercept_[0]


LEAN = 0.7


def text_trainer(sections: Sequence[Section]) -> HeadTrainer:
    items = [
        (words_of(example.comment, section.video), example, section)
        for example, section in _labelled(sections)
        if example.weight >= 0.5
        or example.spam
        or zlib.crc32(example.comment.text.encode(errors="replace")) % 3 == 0
    ]
    return HeadTrainer(items, text_bags, TEXT_HEADS)


def name_trainer(sections: Sequence[Section], random: Random) -> HeadTrainer:
    """Display names are learned as handles too, which is all that today's pages show."""
    items = {}
    for example, section in _labelled(sections):
        if author := example.comment.author:
            key = (author, example.spam, section.fold)
            if key not in items:
                forms = {name_of(example.comment), as_handle(author, random).removeprefix("@")}
                items[key] = [(name, example, section) for name in sorted(forms)]
    blank = ("", Example(sections[0].examples[0].comment, False), sections[0])
    return HeadTrainer([blank, *(item for forms in items.values() for item in forms)], name_bags, NAME_HEADS)


def _labelled(sections: Sequence[Section]) -> Iterable[tuple[Example, Section]]:
    for section in sections:
        for example in section.examples:
            if example.spam is not None and example.weight and not example.comment.by_creator:
                yield example, section


def _kind_number(example: Example, heads: Sequence[str]) -> int:
    teaches = example.lure if heads == NAME_HEADS else not (example.bland and example.lure)
    return KINDS.index(example.kind) if example.kind and teaches else -1


def _matrix(bags: Bags) -> sparse.csr_matrix:
    values = np.repeat(bags.scales, bags.sizes)
    return sparse.csr_matrix((values, bags.buckets, [*bags.starts, len(values)]), (len(bags.starts), BUCKETS))


def _stack(fits: Iterable[tuple[NDArray[np.float64], float]]) -> Heads:
    columns, biases = zip(*fits, strict=True)
    weights = np.column_stack(columns).astype(np.float32)
    weights[np.abs(weights) < _NEGLIGIBLE] = 0
    return Heads(weights, np.array(biases, np.float32))
