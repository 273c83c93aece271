"""Rows of cells under a header, whether they come from a text file or from a sheet."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from winnow_model.files.columns import Columns, NoTextError
from winnow_model.files.headers import NO_HEADER, Header, Line
from winnow_model.files.rows import Complain, Problem, Record, Source

_TOTAL_OR_UNIT = re.compile(r"(grand )?total:?|sum:?|average:?|-+|\(.*\)|\[.*\]", re.IGNORECASE)


def read_table(
    header: Header, lines: Iterable[Line], source: str, columns: Columns, complain: Complain
) -> Iterator[Record]:
    """The records below the header. Empty rows, and the header again, are passed over."""
    header_number, header_cells = header.line
    names = _distinct_names(header_cells)
    if header.hides_rows:
        complain(
            Problem(f"{source}, line {header_number}", "is the header; all above it is passed over", False)
        )
    unnamed = [name for name, cell in zip(names, header_cells, strict=True) if not str(cell).strip()]
    text = columns.match(names).get("text", "")
    for number, cells in lines:
        # In a single column, the header's word is just as likely someone's comment.
        if number <= header_number or (len(names) > 1 and cells == header_cells) or not _first_filled(cells):
            continue
        place = f"{source}, line {number}"
        if len(cells) > len(names) and _first_filled(cells[len(names) :]):
            complain(Problem(place, f"has {len(cells)} cells, but the header has {len(names)}"))
            continue
        row = dict(zip(names, cells, strict=False))
        if text and not row.get(text) and _TOTAL_OR_UNIT.fullmatch(_first_filled(cells)):
            complain(Problem(place, "holds totals or units, and is passed over", False))
            continue
        if len(cells) < len(names) - len(unnamed) and text in row:
            complain(Problem(place, "has fewer cells than the header; the last are taken as empty", False))
        for name in unnamed:
            if row.get(name) == "":
                del row[name]
        yield Record(source, place, row)


def without_header(file: Source, place: str, complain: Complain) -> Header:
    """A single column is taken for texts, if the user picked its file."""
    if file.is_member:
        raise NoTextError(f"{place} has no header.")
    complain(Problem(place, "has no known header, so its first row is taken as a text too", lost=False))
    return NO_HEADER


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
