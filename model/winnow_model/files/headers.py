"""Find a table's header among its first rows: below any title, and not in a comment that reads "Comment"."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from winnow_model.files.columns import Columns

Line = tuple[int, Sequence[Any]]

HEAD_LINES = 50  # How far down the header may stand.

_SPOKEN = re.compile(r"[!?…\U0001f000-\U0001faff❤]")


class Header(NamedTuple):
    """The greater `merit` wins. If `hides_rows`, what stands above it may be more than a title."""

    merit: tuple[int, ...]
    line: Line
    hides_rows: bool = False


NO_HEADER = Header((), (0, ["text"]))


def find_header(head: Sequence[Line], columns: Columns) -> Header | None:
    """The row that names the text and most other fields, of those that most rows below them fit."""
    rows = [(number, cells) for number, cells in head if filled(cells)]
    found = (_as_header(rows, position, columns) for position in range(len(rows)))
    return max(filter(None, found), key=lambda header: header.merit, default=None)


def widest(head: Sequence[Line]) -> Header:
    """The likeliest header where none names the text: it may be translated, or the error can quote it."""
    return Header((), max(head, key=lambda line: len(filled(line[1]))))


def filled(cells: Sequence[Any]) -> list[str]:
    return [text for cell in cells if (text := str(cell).strip())]


def _as_header(rows: Sequence[Line], position: int, columns: Columns) -> Header | None:
    number, cells = rows[position]
    names = filled(cells)
    if not columns.candidates("text", names):
        return None
    fields = len(set(columns.match(names).values()))
    widths_below = [len(other) for _, other in rows[position + 1 :]]
    fits = len(cells) in widths_below and 2 * widths_below.count(len(cells)) >= len(widths_below)
    hides_rows = any(len(filled(other)) >= len(names) for _, other in rows[:position])
    if fields == 1 and "text" not in columns.chosen:  # One word, which anyone may have written.
        is_spoken = len(names) == 1 and _SPOKEN.search(names[0])
        is_in_doubt = hides_rows and not (len(names) == 1 and fits and _opens_a_block(rows, position))
        is_header = not is_spoken and not is_in_doubt and (fits or len(rows) == 1)
    else:
        is_header = fits or position == 0 or (not hides_rows and max(widths_below, default=0) > 1)
    return Header((fits, fields, len(names), -number), (number, cells), hides_rows) if is_header else None


def _opens_a_block(rows: Sequence[Line], position: int) -> bool:
    """A blank line above it, and none below."""
    above, own, below = (number for number, _ in rows[position - 1 : position + 2])
    return above + 1 < own == below - 1
