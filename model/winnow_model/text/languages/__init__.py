"""What Winnow knows of each language. To add one, add a file here, named for its ISO 639-1 code."""

from collections.abc import Callable, Iterable
from pathlib import Path

import msgspec
import regex


class Language(msgspec.Struct, forbid_unknown_fields=True):
    """The fields of a language's file. Words are in lower case."""

    spaces: bool = True  # Whether spaces part its words.
    stemmer: str | None = None  # Its name in the snowballstemmer library.
    abbreviations: list[str] = []  # A full stop after these ends no sentence.
    clause_openers: list[str] = []
    clause_endings: list[str] = []
    line_joiners: list[str] = []  # No sentence ends with one of these, even where its line does.
    demonstratives: list[str] = []  # "This", before the name of the reviewed item.
    praise_labels: list[str] = []  # "Pros:"
    complaint_labels: list[str] = []  # "Cons:"
    nothing: list[str] = []  # What stands after such a label when there is nothing to list.
    update_labels: list[str] = []  # "Edit:"
    topics: dict[str, list[str]] = {}  # For each topic of en.toml, its name and then other nouns for it.


LANGUAGES = {
    path.stem: msgspec.toml.decode(path.read_bytes(), type=Language)
    for path in sorted(Path(__file__).parent.glob("*.toml"))
}


def in_any_language(words: Callable[[Language], list[str]]) -> str:
    """A pattern that matches the `words` of every language."""
    return any_of(word for language in LANGUAGES.values() for word in words(language))


def any_of(phrases: Iterable[str]) -> str:
    """A pattern that matches any of the phrases, the longest first."""
    ordered = sorted(set(phrases), key=lambda phrase: (-len(phrase), phrase))
    return f"(?:{'|'.join(map(regex.escape, ordered))})"
