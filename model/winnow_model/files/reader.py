"""The entry point: paths in, comments or reviews out, a row at a time."""

import warnings
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from winnow_model.errors import WinnowError
from winnow_model.files import markup
from winnow_model.files.columns import COMMENT_NAMES, REVIEW_NAMES, Columns
from winnow_model.files.fields import read_fields
from winnow_model.files.file_set import FileSet
from winnow_model.files.rows import Cells, CommentRow, Complain, Fields, Problem, Record, ReviewRow
from winnow_model.files.scales import on_one_scale
from winnow_model.schema import Comment, Id, Review, Video


def raise_or_warn(problem: Problem) -> None:
    if problem.lost:
        raise WinnowError(f"{problem}.")
    warnings.warn(str(problem), stacklevel=2)


@dataclass(frozen=True, kw_only=True)
class Reader:
    """`columns` maps a field to its column. `video`, `creator` and `rating_max` fill in for rows."""

    columns: Mapping[str, str] = field(default_factory=dict)
    encoding: str | None = None
    day_first: bool | None = None
    video: Id | None = None
    creator: str | None = None
    rating_max: float | None = None
    complain: Complain = raise_or_warn

    def comments(self, *paths: Path | str) -> Iterator[CommentRow]:
        for record, fields in self._read(paths, COMMENT_NAMES):
            yield self._comment(record, fields)

    def comments_from(self, rows: Iterable[Cells], source: str) -> Iterator[CommentRow]:
        """Comments from rows that are already in memory, under the usual column names."""
        records = (Record(source, f"{source}, row {number}", row) for number, row in enumerate(rows, 1))
        for record, fields in read_fields(records, Columns(COMMENT_NAMES), self.day_first, self.complain):
            yield self._comment(record, fields)

    def reviews(self, *paths: Path | str) -> Iterator[ReviewRow]:
        for source, own in groupby(self._read(paths, REVIEW_NAMES), lambda row: row[0].source):
            yield from on_one_scale((self._review(*row) for row in own), source, self.complain)

    def _read(self, paths: Iterable[Path | str], names: Mapping[str, str]) -> Iterator[tuple[Record, Fields]]:
        files = FileSet(Columns(names, self.columns), self.encoding, self.day_first, self.complain)
        return files.read(list(map(Path, paths)))

    def _comment(self, record: Record, fields: Fields) -> CommentRow:
        text = fields["text"]
        if "<" in text or "&" in text:
            fields["text"] = markup.without_html(text)
            fields.setdefault("links", markup.links_in(text) or None)
        fields.pop("reply_count", None)
        video = Video(
            id=fields.pop("video", self.video),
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

    def _review(self, record: Record, fields: Fields) -> ReviewRow:
        item, label = fields.pop("item", None), fields.pop("label", None)
        rating, scale = fields.pop("rating", (None, None))
        fields["text"] = markup.without_bbcode(fields["text"])
        fields.setdefault("rating_max", scale or self.rating_max)
        review = Review(**fields, rating=rating)
        return ReviewRow(place=record.place, cells=record.cells, review=review, item=item, label=label)
