"""From the records of one file or sheet to the values of Winnow's fields."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import chain, islice
from typing import Any

from winnow_model.files.column_content import fitted
from winnow_model.files.columns import COMMENT_NAMES, Columns
from winnow_model.files.dates import is_day_first, read_date
from winnow_model.files.exports import adapter_for
from winnow_model.files.rows import Complain, Fields, Problem, Record
from winnow_model.files.scales import scale_in_name
from winnow_model.files.spreadsheet_text import unguarded
from winnow_model.files.values import BLANKS, PARSERS
from winnow_model.schema import MAX_CHARACTERS

Parser = Callable[[Any], Any]
Plan = dict[str, tuple[str, Parser]]  # For each field, its column and what reads a cell of that.

_SAMPLE = 1000  # Records that show a file's columns and the order of its dates.
_PADDING = re.compile(r"[\s\u200b-\u200d\u2060\u2800\u3164]{20,}")
_FREE_TEXT = {"text", "title", "author"}  # Here "null" and "N/A" are just what someone wrote.


def read_fields(
    records: Iterator[Record], columns: Columns, day_first: bool | None, complain: Complain
) -> Iterator[tuple[Record, Fields]]:
    sample = list(islice(records, _SAMPLE))
    if not sample:
        return
    if adapt := adapter_for([record.cells for record in sample]):
        records = (record._replace(cells=adapt(record.cells)) for record in chain(sample, records))
        sample = list(islice(records, _SAMPLE))
    columns = fitted(columns, [record.cells for record in sample], sample[0].source, complain)
    match = lru_cache(256)(columns.match)
    if day_first is None:
        rows = [record.cells for record in sample]
        day_first = is_day_first(row.get(match(tuple(row)).get("published", "")) for row in rows)
    parsers = PARSERS | {"published": partial(read_date, day_first=day_first)}

    is_comment = columns.usual is COMMENT_NAMES

    @lru_cache(256)
    def plan_for(header: tuple[str, ...]) -> Plan:
        return {field: (column, _parser(field, column, parsers)) for field, column in match(header).items()}

    for record in chain(sample, records):
        plan = plan_for(tuple(record.cells))
        if _has_text(record, plan):
            yield record, _parse(record, plan, is_comment, complain)
        else:
            complain(Problem(record.place, "has no text"))


def _has_text(record: Record, plan: Plan) -> bool:
    if "text" in plan:
        return not isinstance(record.cells[plan["text"][0]], list | dict)
    return "rating" in plan  # A rating without words is still a review.


def _parser(field: str, column: str, parsers: dict[str, Parser]) -> Parser:
    parse = parsers[field]
    if field == "rating" and (scale := scale_in_name(column)):
        return lambda cell: (parse(cell)[0], parse(cell)[1] or scale)
    return parse


def _parse(record: Record, plan: Plan, is_comment: bool, complain: Complain) -> Fields:
    fields: Fields = {"text": ""}
    cells = record.cells
    for field, (column, parse) in plan.items():
        cell = cells[column]
        if cell is None:
            continue
        if type(cell) is str:
            if len(cell) > MAX_CHARACTERS:
                cell = _shortened(record, column, is_comment and field == "text", complain)
            if field not in _FREE_TEXT and cell.strip().lower() in BLANKS:
                continue
            if cell[:1] == "'":
                cell = unguarded(cell)
        try:
            if (value := parse(cell)) is not None:
                fields[field] = value
        except ValueError as error:
            complain(Problem(record.place, f"{column} {cell!r:.40} {error}, and is ignored", lost=False))
    return fields


def _shortened(record: Record, column: str, drops_padding: bool, complain: Complain) -> str:
    """Blank lines must not push a scam past the limit. A review keeps its own, since results give offsets."""
    cell: str = _PADDING.sub("\n", record.cells[column]) if drops_padding else record.cells[column]
    if len(cell) > MAX_CHARACTERS:
        message = f"only the first {MAX_CHARACTERS:,} characters of {column} are read"
        complain(Problem(record.place, message, lost=False))
    return cell[:MAX_CHARACTERS]
