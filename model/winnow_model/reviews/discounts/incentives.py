"""Find where a writer says that they got the item free, or were rewarded for the review."""

import unicodedata
from functools import cache
from pathlib import Path

import msgspec
import regex

LONGEST_QUOTE = 200

_SENTENCE = regex.compile(r"(?:[^.!?。！？\n]|\.(?=\d|com\b)|\n(?=\p{Ll}))+[.!?。！？]?")
_REACH = 100  # How many characters before a disclosure may deny it.


class Wording(msgspec.Struct, forbid_unknown_fields=True):
    """One language's table in incentives.toml, which explains the fields."""

    cues: list[str]
    disclosures: list[str]
    denials: str
    turns: str = "$^"
    parts: dict[str, str] = {}


WORDINGS = msgspec.toml.decode(Path(__file__).with_suffix(".toml").read_bytes(), type=dict[str, Wording])


def find_disclosure(text: str) -> str:
    """The first sentence that discloses an incentive, as it was written, or "" if there is none."""
    lowered = unicodedata.normalize("NFC", text).lower()
    for language, wording in WORDINGS.items():
        if any(map(lowered.__contains__, wording.cues)):
            for sentence in _SENTENCE.findall(text):
                if (start := _disclosure_in(_plain(sentence), language)) is not None:
                    return _quote(sentence.strip(), start)
    return ""


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).lower().replace("’", "'").split())


def _disclosure_in(sentence: str, language: str) -> int | None:
    if sentence.endswith(("?", "？")) or not any(map(sentence.__contains__, WORDINGS[language].cues)):
        return None
    disclosure, denial, turn = _patterns(language)
    for found in disclosure.finditer(sentence):
        before = sentence[max(found.start() - _REACH, 0) : found.start()]
        if not denial.search(turn.split(before)[-1]):
            return found.start()
    return None


@cache
def _patterns(language: str) -> list[regex.Pattern[str]]:
    wording = WORDINGS[language]
    disclosures = "|".join(wording.disclosures)
    for name, part in wording.parts.items():
        disclosures = disclosures.replace(f"<{name}>", f"(?:{part})")
    return [regex.compile(pattern) for pattern in (disclosures, wording.denials, wording.turns)]


def _quote(sentence: str, start: int) -> str:
    """A run-on sentence is cut down to the words around the disclosure."""
    start = max(min(start - LONGEST_QUOTE // 2, len(sentence) - LONGEST_QUOTE), 0)
    return sentence[start : start + LONGEST_QUOTE]
