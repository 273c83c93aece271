"""CSV and its relatives, whose separator is the one that reveals a header, and files of one text a line."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import PurePath

from winnow_model.files.columns import Columns, NoTextError
from winnow_model.files.headers import HEAD_LINES, NO_HEADER, Header, Line, find_header, widest
from winnow_model.files.quoting import split_rows
from winnow_model.files.rows import Complain, Record, Source
from winnow_model.files.tables import read_table, without_header

LONGEST_LINE = 16_000_000

_ONE_COLUMN = "\x1f"  # As a separator it never comes, so commas belong to the text.
_SEPARATORS = f"{_ONE_COLUMN},;\t|"
_LABELLED_SENTENCE = re.compile(r"[^\t]+\t[01]\s*")
_MARKUP = re.compile(r"\s*<(!doctype|html|\?xml)|%PDF-|\{\\rtf", re.IGNORECASE)


def read_delimited(
    lines: Iterator[str], file: Source, columns: Columns, complain: Complain
) -> Iterator[Record]:
    csv.field_size_limit(LONGEST_LINE)
    source = file.name
    head = list(islice(lines, HEAD_LINES))
    filled = [line for line in head if line.strip()]
    is_sheet = not {".csv", ".tsv"}.isdisjoint(PurePath(source.lower()).suffixes)
    rows: Iterator[Line] = (
        (number, [line.rstrip("\n")]) for number, line in enumerate(chain(head, lines), 1)
    )
    if filled and all(map(_LABELLED_SENTENCE.fullmatch, filled)):  # The UCI layout: no header, no quoting.
        header = Header((), (0, ["text", "label"]))
        rows = ((number, line.rsplit("\t", 1)) for number, (line,) in rows)
    elif filled and (_MARKUP.match(filled[0]) or "\0" in filled[0]):
        raise NoTextError(f"{source} is not a table, JSON or plain text.")
    elif table := _find_table(head, columns, is_sheet):
        header, separator = table
        number = header.line[0]
        is_padded = f"{separator} " in head[number - 1]
        rows = split_rows(chain(head[number - 1 :], lines), separator, is_padded, source, complain, number)
    else:
        header = NO_HEADER
        if is_sheet and filled:
            header = without_header(file, source, complain)
            rows = split_rows(chain(head, lines), _ONE_COLUMN, False, source, complain)
    yield from read_table(header, rows, source, columns, complain)


def _find_table(head: list[str], columns: Columns, is_sheet: bool) -> tuple[Header, str] | None:
    """The header and the separator."""
    splits = {separator: list(split_rows(head, separator, is_padded=True)) for separator in _SEPARATORS}
    named = [(header, each) for each, rows in splits.items() if (header := find_header(rows, columns))]
    if named:
        return max(named, key=lambda found: found[0].merit)
    shares = {separator: _share_in_columns(head, separator, columns, is_sheet) for separator in _SEPARATORS}
    separator = max(shares, key=shares.__getitem__)
    if shares[separator] > 0.5 or (columns.chosen and splits[separator]):
        return widest(splits[separator]), separator
    return None


def _share_in_columns(head: list[str], separator: str, columns: Columns, is_sheet: bool) -> float:
    """In prose a space follows each comma, and lines differ in how many they have."""
    rows = [cells for _, cells in split_rows(head, separator, is_padded=False) if cells]
    if not rows:
        return 0
    in_columns = [any(not cell.startswith(" ") for cell in cells[1:]) for cells in rows]
    is_even = is_sheet and len(rows) > 1 and all(len(cells) == len(rows[0]) > 1 for cells in rows)
    is_named = in_columns[0] and columns.candidates("text", rows[0])
    return 1 if is_even or is_named else sum(in_columns) / len(rows)
