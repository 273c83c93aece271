"""Excel and OpenDocument workbooks. Every sheet that has a text column is read."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook

from winnow_model.errors import WinnowError
from winnow_model.files.columns import Columns
from winnow_model.files.headers import HEAD_LINES, Line, filled, find_header, widest
from winnow_model.files.rows import Complain, Problem, Record, Source
from winnow_model.files.sheet_sizes import check_sheet_sizes
from winnow_model.files.tables import read_table, without_header


def read_workbook(source: Source, columns: Columns, complain: Complain) -> Iterator[Record]:
    sheets = _load(source)
    heads = {
        name: head for name, sheet in sheets.items() if (head := list(islice(_lines(sheet), HEAD_LINES)))
    }
    headers = {name: find_header(head, columns) for name, head in heads.items()}
    for name, header in headers.items():
        place = f"{source.name}, sheet {name}" if len(headers) > 1 else source.name
        lines = _lines(sheets[name])
        if header is None and any(headers.values()):
            complain(Problem(place, "has no column for the text, and is passed over", False))
            continue
        header = header or widest(heads[name])
        if not header.merit and len(filled(header.line[1])) == 1 and not columns.chosen:
            header = without_header(source, place, complain)
            lines = ((number, filled(cells)) for number, cells in lines)
        yield from read_table(header, lines, place, columns, complain)


def _load(source: Source) -> dict[str, CalamineSheet]:
    check_sheet_sizes(source)
    source.file.seek(0)
    try:
        book = CalamineWorkbook.from_filelike(source.file)
        return {name: book.get_sheet_by_name(name, load_merged_cells=False) for name in book.sheet_names}
    except CalamineError as error:
        raise WinnowError(f"{source.name} is a damaged workbook, or has a password.") from error


def _lines(sheet: CalamineSheet) -> Iterator[Line]:
    """The rows that are not empty."""
    for number, row in enumerate(sheet.iter_rows() if sheet.height else (), 1):
        if row.count("") < len(row):
            yield number, [_plain(cell) for cell in row]


def _plain(cell: Any) -> Any:
    """A sheet keeps every number as a float, and dates as types that JSON lacks."""
    if isinstance(cell, float):
        return int(cell) if cell.is_integer() else cell
    return cell if isinstance(cell, str | int) else str(cell)
