"""Turn a user's labelled comments into what the spam models train on."""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from random import Random
from typing import get_args

from msgspec import structs

from winnow_model.files import CommentRow
from winnow_model.recipes.classifier import LABELS
from winnow_model.scanning.comments import WINDOW, completed
from winnow_model.schema import Comment, Kind
from winnow_model.spam import SpamJudge
from winnow_model.training.spam.examples import FOLDS, Example, Section

KINDS: dict[str | None, Kind] = {kind: kind for kind in get_args(Kind)}


def as_sections(rows: Sequence[CommentRow], seed: int) -> list[Section]:
    examples = [
        Example(row.comment, row.label == "spam" if row.label else None, kind)
        for row, kind in zip(rows, kinds_of(rows), strict=True)
    ]
    for is_spam in True, False:
        _thin_repeats([example for example in examples if example.spam is is_spam], Random(seed))
    members = defaultdict(list)
    for position, row in enumerate(rows):
        members[row.section].append(position)
    # Folds of whole videos need each class in enough of them. Failing that, runs of threads stand in.
    by_video = all(
        len({row.section for row in rows if row.label == label}) >= FOLDS for label in LABELS["spam"]
    )
    size = WINDOW if by_video else min(len(rows) // (4 * FOLDS) + 1, WINDOW)
    sections: list[Section] = []
    for name, positions in members.items():
        video = reduce(completed, (rows[position].video for position in positions))
        video = structs.replace(video, id=name if by_video else None)
        sections += Section([examples[position] for position in positions], video).windows(size)
    return sections


def kinds_of(rows: Sequence[CommentRow]) -> list[Kind | None]:
    """Spam of no stated kind takes the one that the shipped model gives it, or else the broadest."""
    unknown = list({row.text: None for row in rows if row.label == "spam" and row.kind not in KINDS})
    verdicts = SpamJudge.load().judge([Comment(text=text) for text in unknown], sensitivity="high")
    guessed = {text: verdict.kind or "promotion" for text, verdict in zip(unknown, verdicts, strict=True)}
    return [(KINDS.get(row.kind) or guessed[row.text]) if row.label == "spam" else None for row in rows]


def _thin_repeats(examples: list[Example], random: Random) -> None:
    """Training hides a text from each fold that holds it, so a class made of repeats would teach nothing.

    There, one copy of each text keeps its label, and the others become context.
    """
    teachers = {example.comment.text: example for example in random.sample(examples, len(examples))}
    if 2 * len(teachers) < len(examples):
        for example in examples:
            if example is not teachers[example.comment.text]:
                example.spam = None
