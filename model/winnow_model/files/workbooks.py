"""Excel and OpenDocument workbooks. Every sheet that has a text column is read."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any

from python_calamine import CalamineError, CalamineWorkbook

from winnow_model.errors import WinnowError
from winnow_model.files.columns import Columns
from winnow_model.files.rows import Complain, Problem, Record
from winnow_model.files.tables import HEAD_LINES, header_merit, read_table


def read_workbook(content: bytes, source: str, columns: Columns, complain: Complain) -> Iterator[Record]:
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(content))
        sheets = {name: _rows(book, name) for name in book.sheet_names}
    except CalamineError as error:
        raise WinnowError(f"{source} is a damaged workbook, or an archive to unpack first.") from error
    headers = {
        name: max(enumerate(rows[:HEAD_LINES], 1), key=lambda line: header_merit(line[1], columns))
        for name, rows in sheets.items()
        if rows
    }
    usable = [name for name, (_, cells) in headers.items() if header_merit(cells, columns)[0]]
    for name, header in headers.items():
        sheet = f"{source}, sheet {name}" if len(headers) > 1 else source
        if usable and name not in usable:
            complain(Problem(sheet, "has no column for the text, and is passed over", False))
            continue
        lines = enumerate(([_plain(cell) for cell in row] for row in sheets[name]), 1)
        yield from read_table(header, lines, sheet, columns, complain)


def _rows(book: CalamineWorkbook, name: str) -> list[list[Any]]:
    return book.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)


def _plain(cell: Any) -> Any:
    """A sheet keeps every number as a float, and dates as types that JSON lacks."""
    if isinstance(cell, float):
        return int(cell) if cell.is_integer() else cell
    return cell if isinstance(cell, str | int) else str(cell)
