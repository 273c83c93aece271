"""Find reviews that are near copies of each other, with the same outcome in any order."""

import unicodedata
from collections.abc import Iterable, Sequence
from datetime import date
from zlib import crc32

import regex

from winnow_model.lazy_list import LazyList
from winnow_model.reviews.days import day_of
from winnow_model.reviews.layout import is_form
from winnow_model.schema import Review
from winnow_model.text.near_copies import Matcher, fingerprints

UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}"
WORD = regex.compile(rf"[{UNSPACED}]|[[\p{{L}}\p{{M}}\p{{N}}]--[{UNSPACED}]]+", regex.V1)
# Two people may well write the same few words. Bytes make the bar fair where each character is a "word".
FEWEST_WORDS = 10
FEWEST_BYTES = 50


def words_of(text: str) -> list[str]:
    """Tick-box forms share nearly all their words, whoever fills them in, so they give none."""
    return [] if is_form(text) else WORD.findall(unicodedata.normalize("NFC", text).casefold())


def is_distinctive(words: list[str]) -> bool:
    return len(words) >= FEWEST_WORDS and len("".join(words).encode()) >= FEWEST_BYTES


COPIES = Matcher[list[str]](
    lambda words: fingerprints(words) if is_distinctive(words) else [], similarity=80, per_anchor=16
)


def matching_groups(
    matcher: Matcher[list[str]], reviews: Sequence[Review], positions: Iterable[int]
) -> list[list[int]]:
    """The groups among the reviews at `positions`. Each starts with its likeliest original."""
    order = sorted(positions, key=lambda position: precedence(reviews[position]))
    words = LazyList(lambda position: words_of(reviews[position].text), order)
    return [[order[member] for member in group] for group in matcher.groups(words)]


def precedence(review: Review) -> tuple[date, int, int]:
    """An order that the reviews alone decide: the oldest first, and then the shortest."""
    return day_of(review) or date.max, len(review.text), crc32(review.whole_text.encode(errors="replace"))
