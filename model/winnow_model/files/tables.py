"""Rows of cells under a header, whether they come from a text file or from a sheet."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from winnow_model.files.columns import Columns
from winnow_model.files.rows import Complain, Problem, Record

Line = tuple[int, Sequence[Any]]

HEAD_LINES = 50  # How far down the header may stand.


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
    unnamed = [name for name, cell in zip(names, header_cells, strict=True) if _is_empty([cell])]
    for number, cells in lines:
        if number <= header_number or cells == header_cells or _is_empty(cells):
            continue
        place = f"{source}, line {number}"
        if len(cells) > len(names) and not _is_empty(cells[len(names) :]):
            complain(Problem(place, f"has {len(cells)} cells, but the header has {len(names)}"))
            continue
        row = dict(zip(names, cells, strict=False))
        if len(cells) < len(names) - len(unnamed) and "text" in columns.match(tuple(row)):
            complain(Problem(place, "has fewer cells than the header; the last are taken as empty", False))
        for name in unnamed:
            if row.get(name) == "":
                del row[name]
        yield Record(source, place, row)


def _is_empty(cells: Sequence[Any]) -> bool:
    return not any(str(cell).strip() for cell in cells)


def _distinct_names(cells: Sequence[Any]) -> list[str]:
    names: dict[str, None] = {}
    for position, cell in enumerate(cells, 1):
        name = str(cell).strip() or f"column {position}"
        while name in names:
            name = f"{name} ({position})"
        names[name] = None
    return list(names)
