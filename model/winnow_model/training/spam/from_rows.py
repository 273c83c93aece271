"""Turn a user's labelled comments into what the spam models train on."""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from random import Random
from typing import get_args

from winnow_model.files import CommentRow
from winnow_model.scanning.comments import completed
from winnow_model.schema import Comment, Kind
from winnow_model.spam import SpamJudge
from winnow_model.training.folds import make_folds
from winnow_model.training.spam.labelled import LabelledComment, LabelledSection

KINDS: dict[str | None, Kind] = {kind: kind for kind in get_args(Kind)}


def as_sections(rows: Sequence[CommentRow], seed: int) -> list[LabelledSection]:
    members = [
        LabelledComment(row.comment, row.label == "spam" if row.label else None, kind, fold=fold)
        for row, kind, fold in zip(rows, kinds_of(rows), make_folds(rows, seed).held, strict=True)
    ]
    for is_spam in True, False:
        _thin_repeats([member for member in members if member.spam is is_spam], Random(seed))
    positions = defaultdict(list)
    for position, row in enumerate(rows):
        positions[row.section].append(position)
    return [
        LabelledSection([members[at] for at in own], reduce(completed, (rows[at].video for at in own)))
        for own in positions.values()
    ]


def kinds_of(rows: Sequence[CommentRow]) -> list[Kind | None]:
    """Spam of no stated kind takes the one that the shipped model gives it, or else the broadest."""
    unknown = list({row.text: None for row in rows if row.label == "spam" and row.kind not in KINDS})
    verdicts = SpamJudge.load().judge([Comment(text=text) for text in unknown], sensitivity="high")
    guessed = {text: verdict.kind or "promotion" for text, verdict in zip(unknown, verdicts, strict=True)}
    return [(KINDS.get(row.kind) or guessed[row.text]) if row.label == "spam" else None for row in rows]


def _thin_repeats(members: list[LabelledComment], random: Random) -> None:
    """Training hides a text from each fold that holds it, so a class made of repeats would teach nothing.

    There, one copy of each text keeps its label, and the others become context.
    """
    kept = {member.comment.text: member for member in random.sample(members, len(members))}
    if 2 * len(kept) < len(members):
        for member in members:
            if member is not kept[member.comment.text]:
                member.spam = None
