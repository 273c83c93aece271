"""Analyse any number of reviews: each by itself, a window at a time, and then each item's together."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import msgspec

from winnow_model.files import ReviewRow
from winnow_model.lazy_list import LazyList
from winnow_model.model_file import ModelFile
from winnow_model.reviews import ReviewAnalyser
from winnow_model.reviews.gist import Gist, Reading
from winnow_model.scanning.comments import Progress
from winnow_model.scanning.shared_model import SharedModel
from winnow_model.scanning.spool import Entry, Parked, Spool, temporary_spool
from winnow_model.scanning.workers import Workers
from winnow_model.schema import Id, Review, ReviewResult

WINDOW = 500

_ROWS_PER_PROCESS = 5000

_encode = msgspec.json.Encoder().encode
_review = msgspec.json.Decoder(Review).decode
_row = msgspec.json.Decoder(ReviewRow).decode
_reading = msgspec.json.Decoder(Reading).decode


class Item(NamedTuple):
    """One reviewed thing. Its `rows` and its gist's readings can be read only while the scan runs."""

    name: str | None
    rows: Sequence[ReviewRow]
    gist: Gist


def scan_reviews(
    rows: Iterable[ReviewRow],
    model: ModelFile | None = None,
    *,
    workers: Workers | None = None,
    on_item: Callable[[Item], None] = lambda item: None,
    progress: Progress = lambda done, total: None,
) -> Iterator[tuple[ReviewRow, ReviewResult]]:
    """Each row with its result, in the order given. A review without an id gets its number, from 1."""
    model = model or ModelFile.load("sentiment")
    items: dict[str | None, list[int]] = defaultdict(list)
    with temporary_spool(_parked(rows, items)) as spool:
        progress(0, spool.size)
        windows = filter(None, spool.windows(0, WINDOW))
        count = math.ceil(spool.size / _ROWS_PER_PROCESS)
        for _, readings in (workers or Workers()).map(_read, model, windows, count):
            spool.store(readings)
            progress(readings[-1][0], spool.size)
        duplicates: dict[int, Id | None] = {}
        for name, positions in items.items():
            item = _item(name, positions, spool)
            duplicates |= {positions[copy]: first for copy, first in item.gist.duplicates().items()}
            on_item(item)
        for position, (row, reading) in enumerate(spool.results(), 1):
            result = _reading(reading).result
            result.duplicate_of = duplicates.get(position)
            yield _row(row), result


def _parked(rows: Iterable[ReviewRow], items: dict[str | None, list[int]]) -> Iterator[Parked]:
    """Notes the positions of each item's rows in `items`."""
    for number, row in enumerate(rows, 1):
        items[row.item].append(number)
        review = msgspec.structs.replace(row.review, id=number) if row.review.id is None else row.review
        yield Parked(section=0, thread=None, likes=None, item=_encode(review), row=_encode(row))


def _read(model: SharedModel, window: list[Entry]) -> list[Entry]:
    readings = model.built(ReviewAnalyser).read([_review(item) for _, item in window])
    return [(position, _encode(reading)) for (position, _), reading in zip(window, readings, strict=True)]


def _item(name: str | None, positions: list[int], spool: Spool) -> Item:
    rows = LazyList(lambda position: _row(spool.result_at(position)[0]), positions)
    readings = LazyList(lambda position: _reading(spool.result_at(position)[1]), positions)
    return Item(name, rows, Gist(readings))
