"""What the reviews of one item say together. No figure depends on their order."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from statistics import fmean
from typing import get_args

from msgspec import Struct

from winnow_model.lazy_list import LazyList
from winnow_model.reviews.discounts.observations import Observation, observe
from winnow_model.reviews.duplicates import COPIES, matching_groups
from winnow_model.reviews.ratings import stars_given
from winnow_model.reviews.topics.opinions import Opinion
from winnow_model.reviews.topics.ranking import TopicTally
from winnow_model.schema import Discount, Id, Quote, Review, ReviewResult, Sentiment, Summary, Topic


class Reading(Struct, array_like=True):
    """All that is known from one review alone. `disclosure` is what its writer says of an incentive."""

    review: Review
    result: ReviewResult
    opinions: tuple[Opinion, ...]
    disclosure: str

    @property
    def has_stars(self) -> bool:
        """False of a review without words, and of one in a language that the model does not know."""
        return bool(self.result.sentences) or self.result.sentiment != "neutral"


class Gist:
    """A review is known here by its position among the `readings`."""

    def __init__(self, readings: Sequence[Reading]) -> None:
        self.readings = readings
        self._reviews = LazyList(lambda position: readings[position].review, range(len(readings)))
        self._copies = matching_groups(COPIES, self._reviews, range(len(readings)))

    def duplicates(self) -> dict[int, Id | None]:
        """For each copy, the id of the first review in its group."""
        groups = map(sorted, self._copies)
        return {copy: self._reviews[first].id for first, *copies in groups for copy in copies}

    @cached_property
    def observations(self) -> list[Observation]:
        disclosures = {at: each.disclosure for at, each in enumerate(self.readings) if each.disclosure}
        return observe(self._reviews, disclosures)

    @cached_property
    def topics(self) -> dict[str, Topic]:
        """By their opinions' `topic`, with positions for ids."""
        return self._topics(range(len(self.readings)))

    def summary(self) -> Summary:
        ids = [review.id for review in self._reviews]
        ratings = dict(enumerate(map(stars_given, self._reviews)))
        discounted = {position for each in self.observations for position in each.positions}
        counts = Counter(each.result.sentiment for each in self.readings if not each.review.is_rating_only)
        return Summary(
            counts={sentiment: counts[sentiment] for sentiment in get_args(Sentiment)},
            stars=_mean(each.result.stars for each in self.readings if each.has_stars),
            stars_given=_mean(ratings.values()),
            topics=list(self._topics(ids).values()),
            ratings_only=len(ids) - counts.total(),
            discounts=[_discount(each, ids) for each in self.observations],
            discounted=len(discounted),
            stars_given_undiscounted=_mean(ratings[position] for position in ratings.keys() - discounted),
        )

    def _topics(self, ids: Sequence[Id | None]) -> dict[str, Topic]:
        """A copy is not a second opinion."""
        silent = {copy for _, *copies in self._copies for copy in copies}
        tally = TopicTally()
        for position, reading in enumerate(self.readings):
            if not reading.review.is_rating_only:
                tally.add(ids[position], () if position in silent else reading.opinions)
        return tally.topics()


def _discount(observation: Observation, ids: Sequence[Id | None]) -> Discount:
    return Discount(
        kind=observation.kind,
        text=observation.text,
        review_ids=[ids[position] for position in sorted(observation.positions)],
        quote=Quote(ids[observation.positions[0]], observation.quote),
    )


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return round(fmean(known), 2) if known else None
