"""Rows of cells under a header, whether they come from a text file or from a sheet."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from winnow_model.files.columns import Columns
from winnow_model.files.rows import Complain, Problem, Record

Line = tuple[int, Sequence[Any]]

HEAD_LINES = 50  # How far down the header may stand.

_TOTAL_OR_UNIT = re.compile(r"(grand )?total:?|sum:?|average:?|-+|\(.*\)|\[.*\]", re.IGNORECASE)


def header_merit(cells: Sequence[Any], columns: Columns) -> tuple[bool, int, int]:
    """Ranks a row as the header, above a title that happens to be a column's name."""
    names = tuple(str(cell) for cell in cells if str(cell).strip())
    found = columns.match(names)
    return "text" in found, len(found), len(names)


def read_table(
    header: Line, lines: Iterable[Line], source: str, columns: Columns, complain: Complain
) -> Iterator[Record]:
    """The records below the header. Empty rows, and the header again, are passed over."""
    header_number, header_cells = header
    names = _distinct_names(header_cells)
    columns.require(source, names)
    unnamed = [name for name, cell in zip(names, header_cells, strict=True) if not str(cell).strip()]
    text = columns.match(tuple(names))["text"]
    for number, cells in lines:
        if number <= header_number or cells == header_cells or not _first_filled(cells):
            continue
        place = f"{source}, line {number}"
        if len(cells) > len(names) and _first_filled(cells[len(names) :]):
            complain(Problem(place, f"has {len(cells)} cells, but the header has {len(names)}"))
            continue
        row = dict(zip(names, cells, strict=False))
        if not row.get(text) and _TOTAL_OR_UNIT.fullmatch(_first_filled(cells)):
            complain(Problem(place, "holds totals or units, and is passed over", False))
            continue
        if len(cells) < len(names) - len(unnamed) and text in row:
            complain(Problem(place, "has fewer cells than the header; the last are taken as empty", False))
        for name in unnamed:
            if row.get(name) == "":
                del row[name]
        yield Record(source, place, row)


def _first_filled(cells: Sequence[Any]) -> str:
    return next(filter(None, (str(cell).strip() for cell in cells)), "")


def _distinct_names(cells: Sequence[Any]) -> list[str]:
    names: dict[str, None] = {}
    for position, cell in enumerate(cells, 1):
        name = str(cell).strip() or f"column {position}"
        while name in names:
            name = f"{name} ({position})"
        names[name] = None
    return list(names)
