"""Analyse any number of reviews, a window at a time."""

import math
from collections.abc import Callable, Iterable, Iterator

import msgspec

from winnow_model.files import ReviewRow
from winnow_model.model_file import ModelFile
from winnow_model.reviews import ReviewAnalyser
from winnow_model.scanning.comments import WINDOW, Progress
from winnow_model.scanning.shared_model import SharedModel
from winnow_model.scanning.spool import Entry, Parked, temporary_spool
from winnow_model.scanning.workers import Workers
from winnow_model.schema import Analysis, Review, ReviewResult, Summary

_encode = msgspec.json.Encoder().encode
_review = msgspec.json.Decoder(Review).decode
_row = msgspec.json.Decoder(ReviewRow).decode
_result = msgspec.json.Decoder(ReviewResult).decode


def scan_reviews(
    rows: Iterable[ReviewRow],
    model: ModelFile | None = None,
    *,
    workers: Workers | None = None,
    on_summary: Callable[[Summary], None] = lambda summary: None,
    progress: Progress = lambda done, total: None,
) -> Iterator[tuple[ReviewRow, ReviewResult]]:
    """Each row with its result, in the order given. A review without an id gets its number, from 1."""
    model = model or ModelFile.load("sentiment")
    with temporary_spool(_parked(rows)) as spool:
        progress(0, spool.size)
        windows = filter(None, spool.windows(0, WINDOW))
        count = math.ceil(spool.size / WINDOW)
        for window, analysis in (workers or Workers()).map(_analyse, model, windows, count):
            positions = [position for position, _ in window]
            spool.store(zip(positions, map(_encode, analysis.results), strict=True))
            on_summary(analysis.summary)
            progress(positions[-1], spool.size)
        for row, result in spool.results():
            yield _row(row), _result(result)


def _parked(rows: Iterable[ReviewRow]) -> Iterator[Parked]:
    for number, row in enumerate(rows, 1):
        review = msgspec.structs.replace(row.review, id=number) if row.review.id is None else row.review
        yield Parked(section=0, thread=None, likes=None, item=_encode(review), row=_encode(row))


def _analyse(model: SharedModel, window: list[Entry]) -> Analysis:
    return model.built(ReviewAnalyser).analyse([_review(item) for _, item in window])
