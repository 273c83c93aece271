"""Measure a workbook before loading it. Every cell up to a sheet's last takes memory, even an empty one."""

import re
import zipfile
from collections.abc import Iterator
from functools import lru_cache

from winnow_model.errors import WinnowError
from winnow_model.files.archives import ZIP
from winnow_model.files.rows import Source
from winnow_model.files.sources import explaining

# A workbook may span this many cells, and so many more for each that its file spells out.
SPARE_CELLS = 4_000_000
CELLS_PER_FILLED = 10

# The last row, the last column, and how many cells are spelled out.
Extent = tuple[int, int, int]

_XLSX_TAG = re.compile(rb"<(?:\w+:)?(row|c)(?=[\s/>])([^<>]*)>(\s*<(?:\w+:)?(?:v|is|f)\b)?")
_XLSX_ADDRESS = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]{0,9})(\d{1,12})""")
_ODS_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)(?=[\s/>])([^<>]*)>")
_ODS_REPEATS = re.compile(rb"""-repeated=["'](\d{1,12})""")


def check_sheet_sizes(source: Source) -> None:
    """The old xls format needs no check: it ends at 65,536 rows of 256 cells."""
    if source.opening(4) != ZIP:
        return
    spanned = spelled = 0
    with explaining(source.name):
        extents = list(_extents(zipfile.ZipFile(source.file)))
    for rows, columns, cells in extents:
        spanned, spelled = spanned + rows * columns, spelled + cells
        if spanned > SPARE_CELLS + CELLS_PER_FILLED * spelled:
            raise WinnowError(
                f"{source.name} has a sheet of {rows:,} rows and {columns:,} columns, nearly all empty. "
                f"The limit is {SPARE_CELLS:,} cells plus {CELLS_PER_FILLED} for each filled one. "
                "Delete the stray cells at its far end, or save it as CSV."
            )


def _extents(archive: zipfile.ZipFile) -> Iterator[Extent]:
    for name in archive.namelist():
        if name == "content.xml":
            yield from _ods_extents(archive.read(name))
        elif name.lower().endswith(".xml"):
            yield _xlsx_extent(archive.read(name))


def _xlsx_extent(sheet: bytes) -> Extent:
    """A row or a cell without an address follows the one before."""
    row = column = rows = columns = cells = 0
    for tag in _XLSX_TAG.finditer(sheet):
        address = _XLSX_ADDRESS.search(tag[2])
        if tag[1] == b"row":
            row, column = int(address[2]) if address else row + 1, 0
        else:
            row, column = (int(address[2]), _column_number(address[1])) if address else (row, column + 1)
            if tag[3]:
                rows, columns, cells = max(rows, row), max(columns, column), cells + 1
    return rows, columns, cells


@lru_cache(1024)
def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(letters.upper()[::-1]))


def _ods_extents(content: bytes) -> Iterator[Extent]:
    """One tag may stand for any number of equal rows or cells."""
    row = column = rows = columns = cells = 0
    for tag in _ODS_TAG.finditer(content):
        repeats = int(found[1]) if (found := _ODS_REPEATS.search(tag[2])) else 1
        if tag[1] == b"table":
            yield rows, columns, cells
            row = rows = columns = cells = 0
        elif tag[1] == b"table-row":
            row, column = row + repeats, 0
        else:
            column += repeats
            if b"value" in tag[2] or b"formula" in tag[2]:
                rows, columns, cells = row, max(columns, column), cells + 1
    yield rows, columns, cells
