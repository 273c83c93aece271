"""Put what was observed into words. A review is in at most one observation."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from winnow_model.reviews.days import day_of
from winnow_model.reviews.discounts.alike import alike_groups, author_of
from winnow_model.reviews.discounts.incentives import LONGEST_QUOTE
from winnow_model.reviews.duplicates import precedence
from winnow_model.schema import DiscountKind, Review

LONGEST_NAME = 60


class Observation(NamedTuple):
    kind: DiscountKind
    text: str
    quote: str  # From the first of the reviews.
    positions: list[int]


def observe(reviews: Sequence[Review], disclosures: Mapping[int, str]) -> list[Observation]:
    """The largest first. `disclosures` are the writers' words on an incentive, by position."""
    found = [_incentive(reviews, disclosures)] if disclosures else []
    for find in _of_one_author, _of_one_day:
        taken = {position for observation in found for position in observation.positions}
        found += find(reviews, [position for position in range(len(reviews)) if position not in taken])
    return sorted(found, key=lambda each: (-len(each.positions), each.text))


def _incentive(reviews: Sequence[Review], disclosures: Mapping[int, str]) -> Observation:
    positions = sorted(disclosures, key=lambda position: precedence(reviews[position]))
    subject = "1 writer says" if len(positions) == 1 else f"{len(positions):,} writers say"
    text = f"{subject} that they got it free or were rewarded"
    return Observation("incentive", text, disclosures[positions[0]], positions)


def _of_one_author(reviews: Sequence[Review], positions: list[int]) -> Iterator[Observation]:
    for group in alike_groups(reviews, positions, author_of):
        name = min(str(reviews[member].author).strip() for member in group)[:LONGEST_NAME]
        yield _alike("one_author", f"by {name}", group, reviews)


def _of_one_day(reviews: Sequence[Review], positions: list[int]) -> Iterator[Observation]:
    for group in alike_groups(reviews, positions, day_of):
        yield _alike("one_day", f"on {day_of(reviews[group[0]])}", group, reviews)


def _alike(kind: DiscountKind, bond: str, group: list[int], reviews: Sequence[Review]) -> Observation:
    quote = reviews[group[0]].text.strip()[:LONGEST_QUOTE]
    return Observation(kind, f"{len(group):,} alike reviews {bond}", quote, group)
