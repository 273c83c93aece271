"""What goes into the models and what comes out. The HTTP API validates and documents these same types."""

from typing import Annotated, Any, Literal, get_args

from msgspec import Meta, Struct

MAX_CHARACTERS = 20_000

Text = Annotated[str, Meta(max_length=MAX_CHARACTERS)]
Id = Text | int
Sensitivity = Literal["low", "normal", "high"]
Kind = Literal["scam", "impersonation", "promotion", "adult", "gambling", "copy", "bait"]
Sentiment = Literal["negative", "neutral", "positive"]
DiscountKind = Literal["incentive", "one_author", "one_day"]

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
    # Sites give these two in many shapes, and one that Winnow cannot use is no reason to refuse a review.
    author: Annotated[Any, Meta(description="A name or an id. Anything else is ignored.")] = None
    published: Annotated[Any, Meta(description="An ISO date or Unix seconds. Anything else is ignored.")] = (
        None
    )

    @property
    def is_rating_only(self) -> bool:
        return self.rating is not None and not self.whole_text.strip()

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


class Discount(Struct, kw_only=True):
    """Reviews that a reader may want to leave out. `text` says what was observed; it proves nothing."""

    kind: DiscountKind
    text: str
    review_ids: list[Id | None]
    quote: Quote | None


class Summary(Struct, kw_only=True):
    """`stars` is the mean by the words; `stars_given` is the mean rating, on the same scale.

    `ratings_only` are the ratings without words, which are not in `counts`. `discounted` is the number of
    reviews in `discounts`, and `stars_given_undiscounted` is the mean rating of all the others.
    """

    counts: dict[Sentiment, int]
    stars: float | None
    stars_given: float | None
    topics: list[Topic]
    ratings_only: int = 0
    discounts: list[Discount] = []
    discounted: int = 0
    stars_given_undiscounted: float | None = None


class Analysis(Struct):
    """One result per review, in the order given, and the gist of them all."""

    results: list[ReviewResult]
    summary: Summary
