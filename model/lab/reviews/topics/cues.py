"""Find the words that suggest a topic: its nouns in the language's file, and its cues in `cues/`."""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import regex

from winnow_model.reviews.topics.names import TOPICS_BY_KIND
from winnow_model.text.languages import LANGUAGES

HERE = Path(__file__).parent
KINDS = {
    "apps": "app",
    "games": "game",
    **dict.fromkeys(["books", "magazines"], "book"),
    **dict.fromkeys(["movies", "films", "dvd", "video"], "film"),
    **dict.fromkeys(["hotels", "travel", "attractions"], "hotel"),
    **dict.fromkeys(["restaurants", "local businesses"], "business"),
}
# Where endings are joined to a word, or no space parts words, a cue may stand anywhere.
JOINING_LANGUAGES = ("ja", "ko", "zh")


class Cue(NamedTuple):
    start: int
    end: int
    topic: str


def find_cues(text: str, language: str, topics: tuple[str, ...]) -> Iterator[Cue]:
    """A word of several `topics` takes the first."""
    pattern, meanings = _cues(language, topics)
    lower = text.lower().replace("’", "'")
    if meanings and len(lower) == len(text):
        for found in pattern.finditer(lower):
            yield Cue(*found.span(), meanings[found[0]])


def topics_of(domain: str) -> tuple[str, ...]:
    return tuple(TOPICS_BY_KIND[KINDS.get(domain, "product")])


@cache
def _cues(language: str, topics: tuple[str, ...]) -> tuple[regex.Pattern[str], dict[str, str]]:
    words = words_of(language)
    meanings = {word: topic for topic in reversed(topics) for word in words.get(topic, [])}
    edge = "" if language in JOINING_LANGUAGES else r"\b"
    return regex.compile(rf"{edge}\L<words>{edge}", words=list(meanings)), meanings


@cache
def words_of(language: str) -> dict[str, list[str]]:
    """The nouns and cues of each topic."""
    path = HERE / "cues" / f"{language}.toml"
    cues = tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    nouns = LANGUAGES[language].topics if language in LANGUAGES else {}
    return {topic: nouns.get(topic, []) + cues.get(topic, []) for topic in nouns | cues}
