"""Find reviews that are near copies of an earlier one."""

import unicodedata
from collections.abc import Sequence

import regex

from winnow_model.reviews.layout import is_form
from winnow_model.text.near_copies import Matcher, fingerprints

UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}"
WORD = regex.compile(rf"[{UNSPACED}]|[[\p{{L}}\p{{M}}\p{{N}}]--[{UNSPACED}]]+", regex.V1)
# Two people may well write the same few words. Bytes make the bar fair where each character is a "word".
FEWEST_WORDS = 10
FEWEST_BYTES = 50


def _anchors(words: list[str]) -> list[int]:
    distinctive = len(words) >= FEWEST_WORDS and len("".join(words).encode()) >= FEWEST_BYTES
    return fingerprints(words) if distinctive else []


REVIEWS = Matcher[list[str]](_anchors, similarity=80, per_anchor=16)


def find_originals(texts: Sequence[str]) -> list[int | None]:
    """For each text, the position of the first text that it copies, if any."""
    originals = REVIEWS.originals(list(map(_words, texts)))
    return [originals.get(position) for position in range(len(texts))]


def _words(text: str) -> list[str]:
    """Tick-box forms share nearly all their words, whoever fills them in."""
    return [] if is_form(text) else WORD.findall(unicodedata.normalize("NFC", text).casefold())
