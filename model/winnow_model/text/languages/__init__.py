"""What Winnow knows of each language. To add one, add a file here, named for its ISO 639-1 code."""

from collections.abc import Iterable
from pathlib import Path

import msgspec
import regex


class Language(msgspec.Struct, forbid_unknown_fields=True):
    """The fields of a language's file. Words are in lower case."""

    spaces: bool = True  # Whether spaces part its words.
    abbreviations: list[str] = []  # A full stop after these ends no sentence.
    clause_openers: list[str] = []
    clause_endings: list[str] = []


LANGUAGES = {
    path.stem: msgspec.toml.decode(path.read_bytes(), type=Language)
    for path in sorted(Path(__file__).parent.glob("*.toml"))
}


def any_of(phrases: Iterable[str]) -> str:
    """A pattern that matches any of the phrases, the longest first."""
    return f"(?:{'|'.join(map(regex.escape, sorted(set(phrases), key=lambda each: (-len(each), each))))})"
