"""What the HTML report adds to an item's summary: the reviews behind each count, and their dates."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple, cast

from winnow_model.reports.timeline import Timeline
from winnow_model.reviews.days import day_of
from winnow_model.reviews.discounts.alike import author_of
from winnow_model.reviews.ratings import USUAL_SCALE, stars_given
from winnow_model.scanning.reviews import Item
from winnow_model.schema import Id, Topic

LONGEST_EXCERPT = 700
PLOTTED_COMPLAINTS = 4


class Excerpt(NamedTuple):
    """A review as it is listed. `marked` are the words that put it in the list."""

    sentiment: str
    rating: str | None
    author: str | None
    day: date | None
    place: str
    before: str
    marked: str
    after: str


class Side(NamedTuple):
    tone: str
    reviews: list[Excerpt]


class ItemDetails:
    def __init__(self, item: Item) -> None:
        gist = item.gist
        self.topics = [(topic, _sides(item, key, topic)) for key, topic in gist.topics.items()]
        self.discounts = [
            (each, _newest_first([_excerpt(item, at, gist.readings[at].disclosure) for at in each.positions]))
            for each in gist.observations
        ]
        mismatches = [at for at, reading in enumerate(gist.readings) if reading.result.mismatch]
        self.mismatches = _newest_first([_excerpt(item, at) for at in mismatches])
        self.trend = _trend(item)


class Trend(NamedTuple):
    """Counts for each period of the timeline."""

    timeline: Timeline
    totals: list[int]
    sentiments: dict[str, list[int]]
    complaints: list[tuple[str, list[int]]]


def _trend(item: Item) -> Trend | None:
    days, by_sentiment = {}, defaultdict(list)
    for position, reading in enumerate(item.gist.readings):
        if not reading.review.is_rating_only and (day := day_of(reading.review)):
            days[position] = day
            by_sentiment[reading.result.sentiment].append(position)
    if len(set(days.values())) < 2:
        return None
    timeline = Timeline(days)
    ranked = sorted(item.gist.topics.values(), key=lambda topic: -topic.negative)[:PLOTTED_COMPLAINTS]
    complaints = [(topic.name, timeline.counts(_positions(topic.negative_ids))) for topic in ranked]
    return Trend(
        timeline,
        timeline.counts(days),
        {tone: timeline.counts(by_sentiment[tone]) for tone in ("positive", "neutral", "negative")},
        [(name, counts) for name, counts in complaints if any(counts)],
    )


def _sides(item: Item, key: str, topic: Topic) -> list[Side]:
    def excerpt(position: int, side: int) -> Excerpt:
        opinions = item.gist.readings[position].opinions
        quote = next(each.quote for each in opinions if (each.topic, each.side) == (key, side))
        return _excerpt(item, position, quote)

    sides = ("negative", -1, topic.negative_ids), ("positive", 1, topic.positive_ids)
    return [
        Side(tone, _newest_first([excerpt(position, side) for position in _positions(ids)]))
        for tone, side, ids in sides
        if ids
    ]


def _positions(ids: list[Id | None]) -> list[int]:
    return cast(list[int], ids)


def _newest_first(excerpts: list[Excerpt]) -> list[Excerpt]:
    return sorted(excerpts, key=lambda excerpt: excerpt.day or date.min, reverse=True)


def _excerpt(item: Item, position: int, quote: str = "") -> Excerpt:
    reading = item.gist.readings[position]
    review, text = reading.review, reading.review.whole_text
    before, marked, after = text.partition(quote) if quote and quote in text else ("", "", text)
    lead = max(LONGEST_EXCERPT - len(marked) - len(after), LONGEST_EXCERPT // 3)
    before = f"…{before[-lead:].split(' ', 1)[-1]}" if len(before) > lead else before
    rest = max(LONGEST_EXCERPT - len(before) - len(marked), 0)
    return Excerpt(
        sentiment=reading.result.sentiment,
        rating=f"{review.rating:g} of {review.rating_max or USUAL_SCALE:g}" if stars_given(review) else None,
        author=str(review.author) if author_of(review) else None,
        day=day_of(review),
        place=item.rows[position].place,
        before=before,
        marked=marked,
        after=f"{after[:rest].rsplit(' ', 1)[0]}…" if len(after) > rest else after,
    )
