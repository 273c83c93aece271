"""What each labelled comment teaches each of the linear heads."""

import zlib
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from winnow_model.schema import Kind
from winnow_model.spam.own_words import name_of, own_words
from winnow_model.training.spam.disguises import as_handle
from winnow_model.training.spam.examples import Example, Section

_WRITTEN_BOOST = 2  # Written examples hold wording that the real data lacks, and so count for more here.
_LURE_WEIGHT = 3.0  # Ordinary names outnumber lures a hundred to one.
_SURE_WEIGHT = 0.5
_UNSURE_SAMPLE = 3  # One in so many lightly weighted real comments is enough, and much quicker.


class Lesson(NamedTuple):
    """`answers` has, for each head, whether it should find the string, or None if either will do."""

    string: str
    answers: tuple[bool | None, ...]
    kind: Kind | None
    weight: float
    fold: int


def text_lessons(sections: Sequence[Section]) -> Iterator[Lesson]:
    """The answers follow `TEXT_HEADS`."""
    for section in sections:
        for example, text in zip(section.examples, own_words(section.comments, section.video), strict=True):
            if not _teaches(example):
                continue
            weight = example.weight * (_WRITTEN_BOOST if section.written else 1)
            prop = False if example.comment.parent_id else None
            if example.spam:
                kind = None if example.borrowed else example.kind
                yield Lesson(text, _spam_answers(example), kind, weight, section.fold)
            elif weight >= _SURE_WEIGHT or zlib.crc32(text.encode(errors="replace")) % _UNSURE_SAMPLE == 0:
                yield Lesson(text, (False, False, False, prop, False), None, weight, section.fold)


def _spam_answers(example: Example) -> tuple[bool | None, ...]:
    """Spam of another sort is no counter-example to a head, so each answer is True or None."""
    pitch = not example.bland
    scam = pitch and example.kind == "scam"
    plug = pitch and example.kind not in ("scam", None)
    prop = scam and bool(example.comment.parent_id)
    bland = example.bland and not example.borrowed
    return tuple(answer or None for answer in (pitch, scam, plug, prop, bland))


def name_lessons(sections: Sequence[Section], random: Random) -> Iterator[Lesson]:
    """The answers follow `NAME_HEADS`. A display name is learned as a handle too, as pages now show it."""
    yield Lesson("", (False, False), None, 1, 0)
    seen = set()
    for section in sections:
        for example in filter(_teaches, section.examples):
            author = example.comment.author
            if not author or (author, example.spam, section.fold) in seen:
                continue
            seen.add((author, example.spam, section.fold))
            lure = example.lure or (None if example.spam else False)
            botlike = None if section.written or example.lure else example.spam
            kind, weight = (example.kind, _LURE_WEIGHT) if example.lure else (None, example.weight)
            for name in dict.fromkeys(
                [name_of(example.comment), as_handle(author, random).removeprefix("@")]
            ):
                yield Lesson(name, (lure, botlike), kind, weight, section.fold)


def _teaches(example: Example) -> bool:
    return example.spam is not None and example.weight > 0 and not example.comment.by_creator
