"""What reading a file gives."""

import re
from collections.abc import Callable
from typing import IO, Any, NamedTuple

from msgspec import Struct

from winnow_model.schema import Comment, Review, Video

Cells = dict[str, Any]  # A row's cells, by the names of their columns.
Fields = dict[str, Any]  # Its values, by Winnow's names for them.

# YouTube gives a reply an id that starts with that of the comment that opened its thread.
_OPENER = re.compile(r"Ug[\w-]{18,}(?=\.)")


class Source(NamedTuple):
    """An open file. A member of a folder or an archive was not picked by the user, and may hold anything."""

    name: str
    file: IO[bytes]
    is_member: bool = False

    def opening(self, size: int) -> bytes:
        """The first bytes. The file is left at its start."""
        self.file.seek(0)
        opening = self.file.read(size)
        self.file.seek(0)
        return opening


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
    """Rows with one `section` are judged together: those of a video, or else those of a file.

    A scan sets `is_repeat` where an earlier row is the same comment, with the same verdict.
    """

    place: str
    cells: Cells
    comment: Comment
    video: Video
    section: str
    label: str | None = None
    kind: str | None = None
    is_repeat: bool = False

    @property
    def text(self) -> str:
        return self.comment.text

    @property
    def thread(self) -> str | None:
        """The furthest comment up its thread that this row can name. A parent may be a reply itself."""
        known = self.comment.parent_id or self.comment.id
        if known is None:
            return None
        opener = _OPENER.match(known := str(known))
        return opener[0] if opener else known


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
