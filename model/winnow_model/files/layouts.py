"""The layouts in layouts.toml. A row keeps its own cells, and gains Winnow's names for them."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec

from winnow_model.files.conversions import CONVERSIONS
from winnow_model.files.rows import Cells

Sources = list[str]


def find(value: Any, path: str) -> Iterator[Any]:
    """All that lies at the path, but for nulls."""
    if isinstance(value, list):
        for part in value:
            yield from find(part, path)
    elif path in ("", "."):
        if value is not None:
            yield value
    elif isinstance(value, dict):
        key, _, rest = (path, "", "") if path in value else path.partition(".")
        yield from find(value.get(key), rest)


def first(value: Any, sources: Sources) -> Any:
    for source in sources:
        path, _, conversion = source.partition("|")
        for found in find(value, path):
            if (result := CONVERSIONS[conversion](found) if conversion else found) not in (None, ""):
                return result
    return None


class Layout(msgspec.Struct, forbid_unknown_fields=True):
    marks: list[str]
    rows: list[str] = []
    having: Sources = []
    shared: dict[str, Sources] = {}
    cells: str = "."
    fields: dict[str, Sources] = {}
    wordless: bool = False
    patterns: dict[str, str] = {}

    def marks_value(self, value: Cells) -> bool:
        return all(has(value, [mark]) for mark in self.marks)

    def rows_within(self, value: Cells) -> Iterator[Any]:
        shared = {name: first(value, sources) for name, sources in self.shared.items()}
        for row in (row for path in self.rows for row in find(value, path)):
            if not self.having or has(row, self.having):
                yield self.completed(row, shared, {}) if isinstance(row, dict) else row

    def completed(self, row: Cells, shared: Cells, renamed: Mapping[str, str]) -> Cells:
        """A cell that has a field's name stays, unless the field is made from it: then it is `input_NAME`."""
        own = first(row, [self.cells])
        cells = dict(own if isinstance(own, dict) else row)
        cells |= {name: cell for name, cell in shared.items() if name not in cells}
        named = shared | row | {name: row.get(column) for name, column in renamed.items()}
        for field, sources in self.fields.items():
            value = first(named, sources)
            if field not in cells:
                if value is not None or field != "text" or self.wordless or has(named, sources):
                    cells[field] = value
            elif value not in (None, cells[field]) and sources[0].startswith((f"{field}.", f"{field}|")):
                cells[f"input_{field}"], cells[field] = cells[field], value
        if cells.get("by_creator") is True:  # Many tools name the creator nowhere else.
            cells.setdefault("creator", cells.get("author"))
        return cells


def has(value: Any, sources: Sources) -> bool:
    return any(True for source in sources for _ in find(value, source.partition("|")[0]))


class _Table(msgspec.Struct, forbid_unknown_fields=True):
    lists: list[str]
    row_keys: list[str]
    next_page: Sources
    total: Sources
    layouts: dict[str, Layout]


TABLE = msgspec.toml.decode(Path(__file__).with_name("layouts.toml").read_bytes(), type=_Table)
