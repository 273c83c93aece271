"""Tell which tool made a file, and find its rows."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from winnow_model.files.column_content import filled_cells
from winnow_model.files.columns import simplified
from winnow_model.files.layouts import TABLE, Layout
from winnow_model.files.rows import Cells

OnPage = Callable[[Cells, list[Any]], None]

_NESTED = [layout for layout in TABLE.layouts.values() if layout.rows]
_FLAT = [layout for layout in TABLE.layouts.values() if not layout.rows]
_TELLING_KEYS = {*TABLE.lists, *(layout.marks[0].partition(".")[0] for layout in _NESTED)}
_VIDEO_CELLS = {"id": "video", "title": "video_title", "creator": "creator", "creator_name": "creator_name"}


def unpack(value: Any, on_page: OnPage = lambda page, rows: None) -> list[Any]:
    """The rows within a JSON value. What fits no layout comes out as it is."""
    if isinstance(value, list) and (not value or isinstance(value[0], str | list | dict)):
        parts = ({"text": part} if isinstance(part, str) else part for part in value)
        return [row for part in parts for row in unpack(part, on_page)]
    if not isinstance(value, dict):
        return [value]
    video = value.get("video")  # As in a request to Winnow's own API.
    shared = {cell: video.get(key) for key, cell in _VIDEO_CELLS.items()} if isinstance(video, dict) else {}
    if not _TELLING_KEYS.isdisjoint(value) and value.keys().isdisjoint(TABLE.row_keys):
        rows = _rows_within(value, on_page)
        if rows is not None:
            return [shared | row if shared and isinstance(row, dict) else row for row in rows]
    return [value | shared if shared else value]


def _rows_within(value: Cells, on_page: OnPage) -> list[Any] | None:
    is_playlist = "entries" in value
    if layout := next((each for each in _NESTED if each.marks_value(value) and not is_playlist), None):
        rows = list(layout.rows_within(value))
        if "." in layout.rows:  # It is a row or a thread, and no page.
            return rows or None
    elif key := next((key for key in TABLE.lists if isinstance(value.get(key), list)), None):
        rows = unpack(value[key], on_page)
    else:
        return None
    on_page(value, rows)
    return rows


def adapter_for(sample: Sequence[Cells]) -> Callable[[Cells], Cells] | None:
    """What completes the rows of a flat export."""
    filled = filled_cells(sample)
    columns = {simplified(column): column for column in filled}
    for layout in _FLAT:
        names = [*layout.marks, *layout.patterns]
        renamed = {name: columns[simplified(name)] for name in names if simplified(name) in columns}
        if layout.patterns and not renamed.keys() >= set(layout.marks):
            renamed = dict(_translated(layout, filled, renamed))
        if renamed.keys() >= set(layout.marks):
            return partial(layout.completed, shared={}, renamed=renamed)
    return None


def _translated(
    layout: Layout, filled: dict[str, list[Any]], by_name: dict[str, str]
) -> Iterator[tuple[str, str]]:
    """Each of the layout's columns, known by its values. The first must be there for any other to count."""
    unclaimed = [column for column in filled if column not in by_name.values()]
    for position, (name, pattern) in enumerate(layout.patterns.items()):
        candidates = [by_name[name]] if name in by_name else unclaimed
        matches = {each: count for each in candidates if (count := _matches(filled[each], pattern))}
        if not matches and position == 0:
            return
        if column := max(matches, key=matches.__getitem__, default=by_name.get(name)):
            unclaimed = [other for other in unclaimed if other != column]
            yield name, column


def _matches(cells: list[Any], pattern: str) -> int:
    """How many of the cells match, if most do."""
    count = sum(isinstance(cell, str) and bool(re.match(pattern, cell.strip())) for cell in cells)
    return count if 2 * count > len(cells) else 0
