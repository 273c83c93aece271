"""One correction, and what makes it the same as another."""

from typing import Any, Literal, NamedTuple

import msgspec

from winnow_model.schema import Comment, Id, Video


class Key(NamedTuple):
    """Names one comment. An id alone would not do: it may be missing, or be a mere row number."""

    video: Id | None
    id: Id | None
    author: str | None
    text: str

    @classmethod
    def of(cls, comment: Comment, video: Video | None) -> "Key":
        return cls(video.id if video else None, comment.id, comment.author or None, comment.text)


class Correction(msgspec.Struct):
    comment: Comment
    video: Video | None
    label: Literal["spam", "ham"]

    @property
    def key(self) -> Key:
        return Key.of(self.comment, self.video)

    def as_row(self) -> dict[str, Any]:
        """The row that `winnow train` and `winnow scan` read."""
        video = self.video or Video()
        return {
            **msgspec.structs.asdict(self.comment),
            "video": video.id,
            "creator": video.creator,
            "creator_name": video.creator_name,
            "label": self.label,
        }
