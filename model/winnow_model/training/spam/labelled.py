"""Labelled comment sections."""

from dataclasses import dataclass

from winnow_model.schema import Comment, Kind, Video


@dataclass(slots=True)
class LabelledComment:
    """`spam` is None for a comment that is only context. `fold` is the one that holds it out."""

    comment: Comment
    spam: bool | None
    kind: Kind | None = None
    harmless_text: bool = False  # Spam that only its name or its section gives away.
    stolen_text: bool = False  # Those harmless words are a real person's, and no stock line.
    plain_text: bool = False  # A real person could well have written the very same words.
    advert_name: bool = False
    presumed: bool = False  # Nobody has read it, so it is taken for ham.
    weight: float = 1.0
    fold: int = 0


@dataclass
class LabelledSection:
    """Comments that are judged together."""

    members: list[LabelledComment]
    video: Video
    source: str = ""
    representative: bool = True  # Its real comments are a fair sample of a page's.
    synthetic: bool = False  # Made of model-written examples, so it is trained on and never scored.

    @property
    def comments(self) -> list[Comment]:
        return [member.comment for member in self.members]
