"""Split rows for validation, so that a model is never tested on what it learned from."""

import warnings
from collections import Counter
from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np
from sklearn.model_selection import StratifiedGroupKFold, StratifiedKFold

from winnow_model.files import CommentRow
from winnow_model.training.labelled import FEWEST_OF_A_CLASS, Row

FOLDS = 5


class Folds(NamedTuple):
    """`unit` is what no fold shares with another. `held` gives each row the fold that holds it out."""

    unit: str
    held: list[int]

    @property
    def numbers(self) -> list[int]:
        return sorted(set(self.held))

    def split(self, number: int) -> tuple[list[int], list[int]]:
        """The positions of the rows to learn from, and of those to test on."""
        pairs = list(enumerate(self.held))
        return [at for at, fold in pairs if fold != number], [at for at, fold in pairs if fold == number]


def make_folds(rows: Sequence[Row], seed: int = 0, *, by_row: bool = False) -> Folds:
    """Hold out the largest unit that leaves every fold enough of each class to learn from."""
    for unit, keys in [] if by_row else _units(rows):
        groups = _numbered(keys)
        if held := _deal(rows, groups, seed):
            return Folds(unit, held)
    labels = [row.label or "" for row in rows]
    if max(Counter(labels).values()) < FOLDS:
        return Folds("row", [position % FOLDS for position in range(len(rows))])
    return Folds("row", _held(StratifiedKFold(FOLDS, shuffle=True, random_state=seed), labels, None))


def deal_groups(labels: Sequence[str], groups: Sequence[Hashable], count: int, seed: int) -> list[int]:
    """A fold for each item. No group is split, and each label is spread as evenly as that allows."""
    return _held(StratifiedGroupKFold(count, shuffle=True, random_state=seed), labels, _numbered(groups))


def _units(rows: Sequence[Row]) -> list[tuple[str, Sequence[Hashable]]]:
    comments = [row for row in rows if isinstance(row, CommentRow)]
    if comments:
        threads = [(row.section, row.thread) if row.thread else row.text for row in comments]
        return [("video", [row.section for row in comments]), ("thread", threads)]
    items = [getattr(row, "item", None) for row in rows]
    by_item = [item or row.text for item, row in zip(items, rows, strict=True)]
    return [*([("item", by_item)] if any(items) else []), ("text", [row.text for row in rows])]


def _numbered(keys: Sequence[Hashable]) -> list[int]:
    numbers: dict[Hashable, int] = {}
    return [numbers.setdefault(key, len(numbers)) for key in keys]


def _deal(rows: Sequence[Row], groups: list[int], seed: int) -> list[int] | None:
    """Only labelled rows are balanced. The others follow their group, or else go anywhere."""
    labels = np.array([row.label for row in rows if row.label])
    labelled = [group for row, group in zip(rows, groups, strict=True) if row.label]
    sizes = Counter(labels.tolist())
    count = min(len(set(labelled)), max(sizes.values()), FOLDS)
    if count < 2:
        return None
    held = np.array(deal_groups(labels.tolist(), labelled, count, seed))
    for label in set(sizes) - {"neutral"}:
        left = sizes[label] - np.bincount(held[labels == label]).max()
        if left < min(sizes[label], FEWEST_OF_A_CLASS) // 2:
            return None
    fold_of = dict(zip(labelled, held.tolist(), strict=True))
    return [fold_of.get(group, held[0].item()) for group in groups]


def _held(splitter: StratifiedKFold, labels: Sequence[str], groups: list[int] | None) -> list[int]:
    held = np.zeros(len(labels), int)
    with warnings.catch_warnings(action="ignore", category=UserWarning):  # A class may be rare.
        for number, (_, tested) in enumerate(splitter.split(held, labels, groups)):
            held[tested] = number
    return list(held.tolist())
