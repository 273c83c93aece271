"""Training samples for the linear heads: what each labelled comment's text and name count as."""

import zlib
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from winnow_model.schema import Kind
from winnow_model.spam.long_texts import opening_and_ending
from winnow_model.spam.own_words import name_of, own_words
from winnow_model.training.spam.handles import as_handle
from winnow_model.training.spam.labelled import LabelledComment, LabelledSection

_SYNTHETIC_BOOST = 2  # Written examples hold wording that the real data lacks, and so count for more here.
_ADVERT_NAME_WEIGHT = 3.0  # Ordinary names outnumber these a hundred to one.
_SURE_WEIGHT = 0.5
_UNSURE_SAMPLE = 3  # One in so many lightly weighted real comments is enough, and much quicker.


class TextTargets(NamedTuple):
    """Whether each head should find a text, or None if either will do."""

    spam_text: bool | None
    scam_text: bool | None
    advert_text: bool | None
    chain_reply: bool | None
    generic_praise: bool | None


class NameTargets(NamedTuple):
    advert_name: bool | None
    bot_name: bool | None


class Sample(NamedTuple):
    string: str
    targets: TextTargets | NameTargets
    kind: Kind | None
    weight: float
    fold: int
    source: str = ""


def text_samples(sections: Sequence[LabelledSection]) -> Iterator[Sample]:
    for section in sections:
        texts = map(opening_and_ending, own_words(section.comments, section.video))
        for member, text in zip(section.members, texts, strict=True):
            if not _is_usable(member) or (member.plain_text and not member.spam):
                continue
            weight = member.weight * (_SYNTHETIC_BOOST if section.synthetic else 1)
            if member.spam:
                kind = None if member.stolen_text else member.kind
                yield Sample(text, _spam_targets(member), kind, weight, member.fold, section.source)
            elif weight >= _SURE_WEIGHT or zlib.crc32(text.encode(errors="replace")) % _UNSURE_SAMPLE == 0:
                chain_reply = False if member.comment.parent_id else None
                targets = TextTargets(False, False, False, chain_reply, False)
                yield Sample(text, targets, None, weight, member.fold, section.source)


def _spam_targets(member: LabelledComment) -> TextTargets:
    """Spam of another sort is no counter-example to a head, so each target is True or None."""
    shows = not member.harmless_text
    scam = shows and member.kind == "scam"
    return TextTargets(
        spam_text=shows or None,
        scam_text=scam or None,
        advert_text=(shows and member.kind not in ("scam", None)) or None,
        chain_reply=(scam and bool(member.comment.parent_id)) or None,
        generic_praise=(member.harmless_text and not member.stolen_text) or None,
    )


def name_samples(sections: Sequence[LabelledSection], random: Random) -> Iterator[Sample]:
    """A display name is learned as a handle too, as pages now show it."""
    yield Sample("", NameTargets(False, False), None, 1, 0)
    seen = set()
    for section in sections:
        for member in filter(_is_usable, section.members):
            author = member.comment.author
            if not author or (author, member.spam, member.fold) in seen:
                continue
            seen.add((author, member.spam, member.fold))
            targets = NameTargets(
                advert_name=member.advert_name or (None if member.spam else False),
                bot_name=None if section.synthetic or member.advert_name else member.spam,
            )
            kind, weight = (member.kind, _ADVERT_NAME_WEIGHT) if member.advert_name else (None, member.weight)
            for name in dict.fromkeys([name_of(member.comment), as_handle(author, random).removeprefix("@")]):
                yield Sample(name, targets, kind, weight, member.fold)


def _is_usable(member: LabelledComment) -> bool:
    return member.spam is not None and member.weight > 0 and not member.comment.by_creator
