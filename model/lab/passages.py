"""The passages of the test texts that are distinctive enough to be looked for in training data."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import chardet
import regex

from winnow_model.errors import WinnowError

# A hard case is short and each of its sentences is the test. The other texts are full of everyday phrases.
MIN_CASE_WORDS = 4
MIN_OTHER_WORDS = 7

_WORD = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]{1,2}|\p{Emoji_Presentation}|\w\S*")
_SENTENCE_END = regex.compile(r"[.!?]\s|[。！？\n]")
_CLAUSE_END = regex.compile(rf"{_SENTENCE_END.pattern}|[,;:，、]| and | but ")
_FIELD_END = regex.compile(r'<[^>]*>|[\n\t";]|,(?! )')


class Passage(NamedTuple):
    text: str
    file: str
    only_alone: bool  # It may well occur by chance inside a longer text.


def read_passages(shared_folder: Path) -> list[Passage]:
    passages: dict[str, Passage] = {}
    for pattern, read, min_words in (
        ("cases/*.jsonl", _row_texts, MIN_CASE_WORDS),
        ("data/gist/*.jsonl", _row_texts, MIN_OTHER_WORDS),
        ("faults/*/*.*", _field_texts, MIN_OTHER_WORDS),
    ):
        paths = sorted(shared_folder.glob(pattern))
        if not paths:
            raise WinnowError(f"{shared_folder} has no {pattern}, so test texts cannot be kept out.")
        for path in paths:
            for text in read(path):
                for part, only_alone in _parts(text, min_words):
                    passages.setdefault(part, Passage(part, path.name, only_alone))
    return list(passages.values())


def _parts(text: str, min_words: int) -> Iterator[tuple[str, bool]]:
    for parts, only_alone, needed in (
        ([text, *_SENTENCE_END.split(text)], False, min_words),
        (_CLAUSE_END.split(text), True, min_words),
        ([text], True, min_words - 1),
    ):
        yield from ((part.strip(), only_alone) for part in parts if len(_WORD.findall(part)) >= needed)


def _row_texts(path: Path) -> list[str]:
    rows = map(json.loads, path.read_bytes().splitlines())
    return [item["text"] for row in rows for item in row.get("comments") or row.get("reviews") or [row]]


def _field_texts(path: Path) -> list[str]:
    """Whatever stands between the tags, quotes and delimiters of a page, table or export."""
    content = path.read_bytes()
    encoding = chardet.detect(content)["encoding"]
    return _FIELD_END.split(content.decode(encoding, "replace")) if encoding else []
