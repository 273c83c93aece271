"""The entry point: paths in, comments or reviews out, a row at a time."""

import warnings
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from winnow_model.errors import WinnowError
from winnow_model.files.columns import COMMENT_NAMES, REVIEW_NAMES, Columns
from winnow_model.files.fields import Fields, read_fields
from winnow_model.files.rows import Cells, CommentRow, Complain, Problem, Record, ReviewRow
from winnow_model.files.sources import read_records
from winnow_model.schema import Comment, Review, Video

USUAL_SCALE = 5


def raise_or_warn(problem: Problem) -> None:
    if problem.lost:
        raise WinnowError(f"{problem}.")
    warnings.warn(str(problem), stacklevel=2)


@dataclass(frozen=True, kw_only=True)
class Reader:
    """`columns` maps a field to its column. `creator` and `rating_max` hold where a row does not say."""

    columns: Mapping[str, str] = field(default_factory=dict)
    encoding: str = "utf-8-sig"
    day_first: bool | None = None
    creator: str | None = None
    rating_max: float | None = None
    complain: Complain = raise_or_warn

    def comments(self, *paths: Path | str) -> Iterator[CommentRow]:
        for record, fields in self._read(paths, COMMENT_NAMES):
            yield self._comment(record, fields)

    def comments_from(self, rows: Iterable[Cells], source: str) -> Iterator[CommentRow]:
        """Comments from rows that are already in memory, under the usual column names."""
        records = (Record(source, f"{source}, row {number}", row) for number, row in enumerate(rows, 1))
        for record, fields in read_fields(records, Columns(COMMENT_NAMES, {}), self.day_first, self.complain):
            yield self._comment(record, fields)

    def reviews(self, *paths: Path | str) -> Iterator[ReviewRow]:
        for record, fields in self._read(paths, REVIEW_NAMES):
            item, label = fields.pop("item", None), fields.pop("label", None)
            rating, scale = fields.pop("rating", (None, None))
            scale = fields.pop("rating_max", scale or self.rating_max)
            if rating is not None and rating > (scale or USUAL_SCALE):
                message = (
                    f"the rating {rating:g} is off the scale (set that with --rating-max), and is ignored"
                )
                self.complain(Problem(record.place, message, lost=False))
            review = Review(**fields, rating=rating, rating_max=scale)
            yield ReviewRow(place=record.place, cells=record.cells, review=review, item=item, label=label)

    def _read(self, paths: Iterable[Path | str], names: Mapping[str, str]) -> Iterator[tuple[Record, Fields]]:
        columns = Columns(names, self.columns)
        for path in paths:
            records = read_records(Path(path), columns, self.encoding, self.complain)
            rows = read_fields(records, columns, self.day_first, self.complain)
            if first := next(rows, None):
                yield first
                yield from rows
            else:
                hint = " (yt-dlp saves them only with --write-comments)" if ".info.json" in str(path) else ""
                self.complain(Problem(str(path), f"holds no rows{hint}", lost=False))

    def _comment(self, record: Record, fields: Fields) -> CommentRow:
        video = Video(
            id=fields.pop("video", None),
            title=fields.pop("video_title", None),
            creator=fields.pop("creator", self.creator),
            creator_name=fields.pop("creator_name", None),
        )
        return CommentRow(
            place=record.place,
            cells=record.cells,
            video=video,
            section=record.source if video.id is None else str(video.id),
            label=fields.pop("label", None),
            kind=fields.pop("kind", None),
            comment=Comment(**fields),
        )
