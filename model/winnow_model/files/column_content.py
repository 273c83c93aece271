"""What a file's first rows show about its columns, which their names alone would get wrong."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Any

from winnow_model.files import values
from winnow_model.files.columns import Columns, NoTextError
from winnow_model.files.rows import Cells, Complain, Problem
from winnow_model.schema import ReviewResult, Verdict

_RESULT_FIELDS = [set(result.__struct_fields__) - {"id"} for result in (Verdict, ReviewResult)]
_KEPT_PREFIXES = re.compile(r"^(?:input_)+")


def fitted(columns: Columns, sample: Sequence[Cells], source: str, complain: Complain) -> Columns:
    filled = filled_cells(sample)
    header = list(filled)
    columns = replace(columns, read_as=_without_verdicts(header))
    unfit = [("text", column) for column in _counts(columns, filled)]
    if "rating" in columns.usual:  # "Note" is a rating in French, and "Bewertung" may be the review itself.
        unfit += [
            ("rating", each) for each in columns.candidates("rating", header) if _is_prose(filled[each])
        ]
        unfit += [
            ("author", each) for each in columns.candidates("author", header) if _is_nested(filled[each])
        ]
    columns = replace(columns, unfit=unfit)
    counts = [column for field, column in unfit if field == "text"]
    if counts and not columns.candidates("text", header):
        prose = _only_prose(columns, filled, f"{source} has only numbers under {counts[0]!r}")
        complain(Problem(source, f"{counts[0]!r} holds numbers, so {prose!r} is taken as the text", False))
        columns = replace(columns, read_as={**columns.read_as, prose: "text"})
    columns.require(source, header)
    return columns


def filled_cells(sample: Sequence[Cells]) -> dict[str, list[Any]]:
    """Every column, with those of its cells that are not empty."""
    filled: dict[str, list[Any]] = {}
    for row in sample:
        for column, cell in row.items():
            cells = filled.setdefault(column, [])
            if cell is not None and (not isinstance(cell, str) or cell.strip()):
                cells.append(cell)
    return filled


def _without_verdicts(header: Collection[str]) -> dict[str, str]:
    """In a scan's own output, a verdict is no label or rating, and `input_NAME` may be the real NAME."""
    bare = [_KEPT_PREFIXES.sub("", column) for column in header]
    read_as: dict[str, str] = {}
    for fields in _RESULT_FIELDS:
        present = fields.intersection(header)
        if 3 * len(present) >= 2 * len(fields):
            # Each scan adds one column for each field, so a field with one more had it from the start.
            scans = min(map(bare.count, present))
            read_as |= dict.fromkeys(present, "")
            read_as |= {f"input_{name}": name for name in present if bare.count(name) > scans}
    return read_as


def _counts(columns: Columns, filled: dict[str, list[Any]]) -> list[str]:
    """Columns such as "Comments" that say how many there are."""
    if "text" in columns.chosen or len(filled) == 1:
        return []
    named = [column for column in columns.candidates("text", filled) if column.lower() != "text"]
    return [
        column
        for column in named
        if (cells := [cell for cell in filled[column] if str(cell).strip().lower() not in values.BLANKS])
        and _share(cells, values.number) > 0.9
    ]


def _only_prose(columns: Columns, filled: dict[str, list[Any]], trouble: str) -> str:
    claimed = columns.match(filled).values()
    prose = [name for name, cells in filled.items() if name not in claimed and _is_prose(cells)]
    if len(prose) != 1:
        raise NoTextError(f"{trouble}. Name the column for the text with --column text=NAME.")
    return prose[0]


def _is_prose(cells: list[Any]) -> bool:
    has_words = any(isinstance(cell, str) and " " in cell.strip() for cell in cells)
    return has_words and _share(cells, values.rating) < 0.5


def _is_nested(cells: list[Any]) -> bool:
    return not all(values.parses(cell, values.words) for cell in cells)


def _share(cells: list[Any], parse: Callable[[Any], Any]) -> float:
    return sum(values.parses(cell, parse) for cell in cells) / len(cells)
