"""What goes into the models and what comes out. The HTTP API validates and documents these same types."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

MAX_CHARACTERS = 20_000

Text = Annotated[str, Meta(max_length=MAX_CHARACTERS)]
Id = Text | int
Sensitivity = Literal["low", "normal", "high"]
Kind = Literal["scam", "impersonation", "promotion", "adult", "gambling", "copy", "bait"]
Sentiment = Literal["negative", "neutral", "positive"]

KINDS: tuple[Kind, ...] = get_args(Kind)


class Video(Struct, kw_only=True):
    """The video that a comment section belongs to. `creator` is the channel's handle, or else its name."""

    id: Id | None = None
    title: Text | None = None
    creator: Text | None = None
    creator_name: Text | None = None


class Comment(Struct, kw_only=True):
    """A comment, or a reply to the comment `parent_id`. `published` is an ISO date or Unix seconds."""

    text: Text
    id: Id | None = None
    parent_id: Id | None = None
    author: Text | None = None
    links: list[Text] | None = None
    by_creator: bool | None = None
    likes: float | None = None
    published: Text | float | None = None
    position: int | None = None  # Its place on the page, which orders comments that have no dates.


class Reason(Struct, frozen=True):
    """One thing that raised a comment's score: a stable code, and a sentence for people."""

    code: str
    text: str


class Verdict(Struct, kw_only=True):
    """`score` is the chance of spam, from 0 to 1. A model gives `kind` and `reasons` only for spam."""

    id: Id | None
    spam: bool
    score: float
    kind: Kind | None = None
    reasons: list[Reason] = []


class Review(Struct, kw_only=True):
    """A review. Its `rating` is only compared with the words; it never shapes the sentiment."""

    text: Text
    id: Id | None = None
    title: Text | None = None
    rating: float | None = None
    rating_max: float | None = None

    @property
    def whole_text(self) -> str:
        """What a model reads: the title, if there is one, and then the text."""
        return f"{self.title}\n\n{self.text}" if self.title else self.text


class Sentence(Struct):
    """A span of the review's `text`, in Unicode code points, with its own polarity from -1 to 1."""

    start: int
    end: int
    polarity: float


class ReviewResult(Struct, kw_only=True):
    """`polarity` runs from -1 to 1 and keeps its sign when neutral; `stars` runs from 1 to 5."""

    id: Id | None
    sentiment: Sentiment
    polarity: float
    stars: float
    sentences: list[Sentence]
    mismatch: bool
    duplicate_of: Id | None


class Quote(Struct):
    """Words taken unchanged from one review."""

    review_id: Id | None
    text: str


class Topic(Struct, kw_only=True):
    """Something the reviews talk about, with the number of reviews that praise it and that complain."""

    name: str
    positive: int
    negative: int
    review_ids: list[Id | None]
    positive_ids: list[Id | None]
    negative_ids: list[Id | None]
    positive_quote: Quote | None
    negative_quote: Quote | None


class Summary(Struct, kw_only=True):
    """`stars` is the mean by the words; `stars_given` is the mean rating, on the same scale."""

    counts: dict[Sentiment, int]
    stars: float | None
    stars_given: float | None
    topics: list[Topic]


class Analysis(Struct):
    """One result per review, in the order given, and the gist of them all."""

    results: list[ReviewResult]
    summary: Summary
