"""CSV and its relatives. The separator is the one that reveals a header."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from winnow_model.files.columns import Columns
from winnow_model.files.rows import Complain, Problem, Record
from winnow_model.files.tables import HEAD_LINES, Line, header_merit, read_table

# The first is for a file of one column, whose commas belong to the text.
_SEPARATORS = "\x1f,;\t|"
_LABELLED_SENTENCE = re.compile(r"[^\t]+\t[01]\s*")
_LONGEST_CELL = 2**24


def read_delimited(
    lines: Iterator[str], source: str, columns: Columns, complain: Complain
) -> Iterator[Record]:
    csv.field_size_limit(_LONGEST_CELL)
    head = list(islice(lines, HEAD_LINES))
    filled = [line for line in head if line.strip()]
    if not filled:
        return
    if all(map(_LABELLED_SENTENCE.fullmatch, filled)):  # The UCI layout, which has no header and no quoting.
        rows = enumerate((line.rstrip("\n").rsplit("\t", 1) for line in chain(head, lines)), 1)
        yield from read_table((0, ["text", "label"]), rows, source, columns, complain)
        return
    (number, names), separator = _find_header(head, columns)
    is_padded = f"{separator} " in head[number - 1]
    body = chain(head[number - 1 :], lines)
    table = _split(body, complain, source, number, delimiter=separator, skipinitialspace=is_padded)
    yield from read_table((number, names), table, source, columns, complain)


def _find_header(head: list[str], columns: Columns) -> tuple[Line, str]:
    """The row that names most fields, of those that are as wide as most rows below them."""
    candidates = []
    for separator in _SEPARATORS:
        split = _split(head, lambda _: None, "", delimiter=separator, skipinitialspace=True)
        rows = [(number, cells) for number, cells in split if cells]
        for position, (number, cells) in enumerate(rows):
            below = [len(other) == len(cells) for _, other in rows[position + 1 :]]
            has_text, *merit = header_merit(cells, columns)
            fits = has_text and any(below) and 2 * sum(below) >= len(below)
            candidates.append(((has_text, fits, *merit, -number), (number, cells), separator))
    _, header, separator = max(candidates, key=lambda candidate: candidate[0])
    return header, separator


def _split(
    lines: Iterable[str], complain: Complain, source: str, number: int = 1, **dialect: Any
) -> Iterator[Line]:
    """Rows with their line numbers. A stray quote spoils its own line, and swallows no other."""
    unread = iter(lines)
    again: deque[str] = deque()
    taken: list[str] = []

    def feed() -> Iterator[str]:
        while line := again.popleft() if again else next(unread, ""):
            taken.append(line)
            yield line

    while True:
        try:
            for cells in csv.reader(feed(), strict=True, **dialect):
                yield number, cells
                number += len(taken)
                taken.clear()
            return
        except csv.Error:
            complain(Problem(f"{source}, line {number}", "has a stray quote, which is taken as text", False))
            yield number, taken[0].rstrip("\n").split(dialect["delimiter"])
            number += 1
            again.extendleft(reversed(taken[1:]))
            taken.clear()
