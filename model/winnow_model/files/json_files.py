"""JSON Lines and whole JSON documents, told apart by content, since tools name both `.json`."""

import io
import json
import re
from collections.abc import Iterator
from itertools import chain, dropwhile
from typing import Any

import msgspec

from winnow_model.errors import WinnowError
from winnow_model.files.exports import OnPage, unpack
from winnow_model.files.rows import Complain, Problem, Record

LARGEST_DOCUMENT = 500_000_000  # Characters. It is held in memory, several times over.

_SPACE = re.compile(r"\s*")
_SURROGATE = re.compile(r"\\ud[89a-f]", re.IGNORECASE)
_UNFINISHED = ("{", "[", ",")
_LENIENT = json.JSONDecoder(parse_constant=lambda _: None, strict=False)


def read_json(lines: Iterator[str], source: str, complain: Complain, on_page: OnPage) -> Iterator[Record]:
    numbered = dropwhile(lambda line: not line[1].strip(), enumerate(lines, 1))
    number, first = next(numbered, (1, ""))
    if first.rstrip().endswith(_UNFINISHED):
        values = _documents(_whole(chain(["\n" * (number - 1), first], lines), source), source)
    else:
        values = _lines(chain([(number, first)], numbered), source, complain)
    for place, value in values:
        try:
            for position, cells in enumerate(unpack(value, on_page), 1):
                here = place if cells is value else f"{place}, item {position}"
                if isinstance(cells, dict):
                    yield Record(source, here, cells)
                else:
                    complain(Problem(here, "is not a JSON object"))
        except RecursionError:
            complain(Problem(place, "is nested too deeply"))


def _lines(lines: Iterator[tuple[int, str]], source: str, complain: Complain) -> Iterator[tuple[str, Any]]:
    for number, line in lines:
        if line.strip():
            place = f"{source}, line {number}"
            try:
                yield place, _decode(line)
            except (ValueError, RecursionError) as error:
                complain(Problem(place, f"is not valid JSON ({getattr(error, 'msg', error)})"))


def _decode(line: str) -> Any:
    try:
        return msgspec.json.decode(line)
    except msgspec.DecodeError:  # Python's own writer leaves NaN and halves of emoji, which msgspec refuses.
        return _mended(_LENIENT.decode(line.lstrip("\ufeff")))


def _whole(lines: Iterator[str], source: str) -> str:
    text = io.StringIO()
    for line in lines:
        if text.tell() + text.write(line) > LARGEST_DOCUMENT:
            raise WinnowError(
                f"{source} is over the limit of {LARGEST_DOCUMENT:,} characters for one document."
            )
    return text.getvalue()


def _documents(text: str, source: str) -> Iterator[tuple[str, Any]]:
    """Pages of an API are often saved one after another."""
    end = 0
    while (start := _SPACE.match(text, end).end()) < len(text):  # type: ignore[union-attr]
        try:
            value, end = _LENIENT.raw_decode(text, start)
            value = _mended(value) if _SURROGATE.search(text, start, end) else value
        except (ValueError, RecursionError) as error:
            raise WinnowError(f"{source} is not valid JSON: {error}.") from error
        yield source, value


def _mended(value: Any) -> Any:
    """As in the API, U+FFFD takes the place of half an emoji."""
    halves = json.dumps(value, ensure_ascii=False).encode("utf-16", "surrogatepass")
    return _LENIENT.decode(halves.decode("utf-16", "replace"))
