"""The combiner's training table: every labelled comment's signals, from heads that never saw it."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Literal, NamedTuple

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from winnow_model.schema import Comment, Video
from winnow_model.spam.section import Section
from winnow_model.training.spam.handles import as_handle
from winnow_model.training.spam.labelled import LabelledComment, LabelledSection

View = Literal["as given", "handles", "text only"]

_WEIGHT_OF_OTHER_VIEWS = 0.3


class SignalTable(NamedTuple):
    """A row for each labelled comment in each view of its section."""

    signals: Sequence[str]
    values: NDArray[np.float32]
    spam: NDArray[np.bool_]
    weights: NDArray[np.float64]
    folds: NDArray[np.intp]
    representative: NDArray[np.bool_]
    sources: NDArray[np.str_]


def signal_table(
    sections: Sequence[LabelledSection],
    measure_without: Callable[[int, Sequence[Comment], Video], Section],
    signals: Sequence[str],
    random: Random,
    only: str | None = None,
) -> SignalTable:
    """`measure_without` takes the fold to have been left out. `only` names a column that picks the rows."""
    values, facts = [], []
    for section in sections:
        members = section.members
        for view, comments, video in views(section, random):
            share = 1 if view == "as given" else _WEIGHT_OF_OTHER_VIEWS
            representative = section.representative and view == "as given"
            folds = np.array([_fold_if_usable(*pair) for pair in zip(members, comments, strict=True)])
            for fold in np.unique(folds[folds >= 0]).tolist():
                measured = measure_without(fold, comments, video)
                held = np.flatnonzero(
                    (folds == fold) & (measured.columns[only] if only else ~measured.by_creator)
                )
                if len(held):
                    values.append(measured.table(signals)[held])
                for member in (members[row] for row in held):
                    facts.append((member.spam, member.weight * share, fold, representative, section.source))
    return SignalTable(signals, np.concatenate(values), *map(np.array, zip(*facts, strict=True)))


def _fold_if_usable(member: LabelledComment, as_sent: Comment) -> int:
    """Harmless words prove nothing once the name is gone."""
    usable = member.spam is not None and member.weight and (as_sent.author or not member.harmless_text)
    return member.fold if usable else -1


def views(section: LabelledSection, random: Random) -> Iterator[tuple[View, list[Comment], Video]]:
    """The section as given, as today's page would show it, and with fields missing."""
    comments = section.comments
    yield "as given", comments, section.video
    if not (section.representative or section.synthetic):
        return
    if section.representative:
        yield "handles", _with_handles(comments, random), section.video
    yield "text only", [Comment(text=c.text, by_creator=c.by_creator) for c in comments], Video()


def _with_handles(comments: list[Comment], random: Random) -> list[Comment]:
    handles = {name: as_handle(name, random) for name in dict.fromkeys(c.author for c in comments) if name}
    return [structs.replace(c, author=handles.get(c.author or ""), published=None) for c in comments]
