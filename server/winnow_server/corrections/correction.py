"""One correction, and what makes a comment the one that was corrected."""

from typing import Any, Literal, NamedTuple

import msgspec

from winnow_model.schema import Comment, Id, Video

UNIQUE_ID_LENGTH = 16  # YouTube's ids are longer, and numbers that a person or a program made up are shorter.


class Key(NamedTuple):
    """Names one comment. An id alone would not do: it may be missing, or be a mere row number."""

    video: Id | None
    id: Id | None
    author: str | None
    text: str

    @classmethod
    def of(cls, comment: Comment, video: Video | None) -> "Key":
        return cls(video.id if video else None, comment.id, comment.author or None, comment.text)

    def as_text(self) -> "Key":
        """The id 7 of a request is the id "7" of a CSV file."""
        video, identifier = (None if part is None else str(part) for part in self[:2])
        return Key(video, identifier, self.author, self.text)

    def is_same_comment(self, other: "Key") -> bool:
        """Only the text may differ, by an edit. The video, and the id or the author, may be left out once."""
        one, other = self.as_text(), other.as_text()
        given = [pair for pair in zip(one[:3], other[:3], strict=True) if None not in pair]
        if any(own != theirs for own, theirs in given):
            return False
        has_author = None not in (one.author, other.author)
        if one.text == other.text:
            return has_author or (one.id == other.id and (one.id is not None or one.author == other.author))
        if not isinstance(one.id, str) or one.id != other.id:
            return False
        may_be_row_number = one.id.isdigit() and None in (one.video, other.video)
        return len(one.id) >= UNIQUE_ID_LENGTH or (has_author and not may_be_row_number)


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
