"""What reading a file gives."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec import Struct

from winnow_model.schema import Comment, Review, Video

Cells = dict[str, Any]


class Record(NamedTuple):
    """One row as the file has it. `source` is the file or sheet, and `place` says where in it."""

    source: str
    place: str
    cells: Cells


class Problem(NamedTuple):
    """Something wrong in a file. If the row is not `lost`, it was read as the message says."""

    place: str
    message: str
    lost: bool = True

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


Complain = Callable[[Problem], None]


class CommentRow(Struct, kw_only=True):
    """Rows with one `section` are judged together: those of a video, or else those of a file."""

    place: str
    cells: Cells
    comment: Comment
    video: Video
    section: str
    label: str | None = None
    kind: str | None = None

    @property
    def text(self) -> str:
        return self.comment.text

    @property
    def thread(self) -> str | None:
        """YouTube's replies all name the comment that opened their thread."""
        opener = self.comment.parent_id or self.comment.id
        return None if opener is None else str(opener)


class ReviewRow(Struct, kw_only=True):
    """`item` is the thing reviewed."""

    place: str
    cells: Cells
    review: Review
    item: str | None = None
    label: str | None = None

    @property
    def text(self) -> str:
        return self.review.whole_text
