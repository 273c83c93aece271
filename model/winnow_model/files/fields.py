"""From a file's records to the values of Winnow's fields."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, islice
from typing import Any

from winnow_model.files.columns import Columns
from winnow_model.files.dates import is_day_first, read_date
from winnow_model.files.exports import adapter_for
from winnow_model.files.rows import Complain, Problem, Record
from winnow_model.files.spreadsheet_text import unguarded
from winnow_model.files.values import BLANKS, PARSERS
from winnow_model.schema import MAX_CHARACTERS

Fields = dict[str, Any]

_SAMPLE = 1000  # Records that show a file's columns and the order of its dates.
_FREE_TEXT = {"text", "title", "author"}  # Here "null" and "N/A" are just what someone wrote.


def read_fields(
    records: Iterator[Record], columns: Columns, day_first: bool | None, complain: Complain
) -> Iterator[tuple[Record, Fields]]:
    sample = list(islice(records, _SAMPLE))
    if not sample:
        return
    columns.require(sample[0].source, {column: None for record in sample for column in record.cells})
    if day_first is None:
        rows = [record.cells for record in sample]
        day_first = is_day_first(row.get(columns.match(tuple(row)).get("published", "")) for row in rows)
    parsers = PARSERS | {"published": partial(read_date, day_first=day_first)}
    adapt = adapter_for(sample[0].cells)
    for record in chain(sample, records):
        if adapt:
            record = record._replace(cells=adapt(record.cells))
        found = columns.match(tuple(record.cells))
        if "text" not in found or isinstance(record.cells[found["text"]], list | dict):
            complain(Problem(record.place, "has no text"))
        else:
            yield record, _parse(record, found, parsers, complain)


def _parse(
    record: Record, found: dict[str, str], parsers: dict[str, Callable[[Any], Any]], complain: Complain
) -> Fields:
    fields: Fields = {"text": ""}
    for field, column in found.items():
        cell = record.cells[column]
        if cell is None:
            continue
        if isinstance(cell, str):
            if field not in _FREE_TEXT and cell.strip().lower() in BLANKS:
                continue
            if len(cell) > MAX_CHARACTERS:
                message = f"only the first {MAX_CHARACTERS:,} characters of {column} are read"
                complain(Problem(record.place, message, lost=False))
            cell = unguarded(cell[:MAX_CHARACTERS])
        try:
            fields[field] = parsers[field](cell)
        except ValueError as error:
            complain(Problem(record.place, f"{column} {cell!r:.40} {error}, and is ignored", lost=False))
    return fields
