"""The bodies of requests and responses. They both validate and document the API."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from winnow_model.schema import Comment, Review, Sensitivity, Text, Verdict, Video

MAX_ITEMS = 5_000
MAX_MEGABYTES = 16
MAX_BYTES = MAX_MEGABYTES * 2**20

Comments = Annotated[list[Comment], Meta(max_length=MAX_ITEMS)]


class CommentsRequest(Struct, kw_only=True):
    """`context` holds more comments of the section, which inform the verdicts and get none."""

    comments: Comments
    context: Comments | None = None
    video: Video | None = None
    sensitivity: Sensitivity | None = None

    def __post_init__(self) -> None:
        if len(self.comments) + len(self.context or ()) > MAX_ITEMS:
            raise ValueError(f"`comments` and `context` together may hold {MAX_ITEMS} items")


class CommentsResponse(Struct):
    """One verdict per comment, in the order sent."""

    results: list[Verdict]


class ReviewsRequest(Struct):
    """Reviews of one thing, which are summarised together."""

    reviews: Annotated[list[Review], Meta(max_length=MAX_ITEMS)]


class TextList(Struct):
    """The texts of one list on a page. A dozen are enough, and only their openings are read."""

    texts: list[Text]


class ReviewListsRequest(Struct):
    """Lists that may hold reviews."""

    lists: Annotated[list[TextList], Meta(max_length=MAX_ITEMS)]

    def __post_init__(self) -> None:
        if sum(len(one.texts) for one in self.lists) > MAX_ITEMS:
            raise ValueError(f"`lists` may hold {MAX_ITEMS} texts in all")


class ListScore(Struct):
    """From 0 for other text to 1 for reviews. At 0.5 the words do not tell."""

    score: float


class ReviewListsResponse(Struct):
    """One score per list, in the order sent."""

    results: list[ListScore]


class UndoRequest(Struct, kw_only=True):
    """The comment whose correction is to be forgotten, as it was sent then."""

    comment: Comment
    video: Video | None = None


class FeedbackRequest(UndoRequest, kw_only=True):
    """What a person says that a comment really is."""

    label: Literal["spam", "ham"]


class Acknowledgement(Struct, kw_only=True):
    """The change is on disk."""

    status: Literal["ok"] = "ok"


class CorrectionsHealth(Struct):
    """`error` says why the stored corrections cannot be used, if so. Verdicts go on without them."""

    count: int
    error: str | None


class Health(Struct, kw_only=True):
    """The server is ready. `models` describes the spam and the sentiment model."""

    status: Literal["ok"] = "ok"
    version: str
    models: dict[str, dict[str, Any]]
    corrections: CorrectionsHealth


class Error(Struct):
    """A stable `code` for programs, and a `message` that names the cause."""

    code: str
    message: str


class ErrorResponse(Struct):
    """The body of every 4xx and 5xx."""

    error: Error
