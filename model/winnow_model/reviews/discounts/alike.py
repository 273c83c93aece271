"""Find many alike reviews from one author, or on one day."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from zlib import crc32

from winnow_model.reviews.duplicates import is_distinctive, matching_groups, words_of
from winnow_model.schema import Review
from winnow_model.text.near_copies import Matcher

FEWEST_ALIKE = 3
FEWEST_BYTES = 16  # Anyone may write "Very good product".
# On a busy day some short reviews are alike by chance, so they count only as this share of all that day's.
SHORT_SHARE = 0.5

# What shops call a writer who gave no name.
_NAMELESS = {
    *(
        "anonymous",
        "anonym",
        "anonyme",
        "anónimo",
        "anônimo",
        "anonimo",
        "аноним",
        "匿名",
        "匿名用户",
        "익명",
    ),
    *("customer", "guest", "user", "unknown", "n/a", "null", "none", "verified buyer", "verified purchaser"),
    *("amazon customer", "kindle customer", "amazon kunde", "client d'amazon", "cliente amazon"),
    *("cliente de amazon", "amazon カスタマー", "flipkart customer", "a google user", "google user"),
}


def _anchors(words: list[str]) -> list[int]:
    """Single words, since reviews from one template need not share three in a row."""
    encoded = list(map(str.encode, words))
    return heapq.nsmallest(8, set(map(crc32, encoded))) if sum(map(len, encoded)) >= FEWEST_BYTES else []


ALIKE = Matcher[list[str]](_anchors, similarity=65, compared=100, per_anchor=16)


def author_of(review: Review) -> str | None:
    name = " ".join(str(review.author).casefold().split()) if type(review.author) in (str, int) else ""
    return name if name and name not in _NAMELESS else None


def alike_groups(
    reviews: Sequence[Review], positions: Sequence[int], bond: Callable[[Review], object]
) -> Iterator[list[int]]:
    """For each author or day, as `bond` gives it, those of its reviews that are alike."""
    bonded = defaultdict(list)
    for position in positions:
        if reviews[position].text.strip() and (shared := bond(reviews[position])):
            bonded[shared].append(position)
    for members in bonded.values():
        groups = matching_groups(ALIKE, reviews, members) if len(members) >= FEWEST_ALIKE else []
        alike = [member for group in groups if _is_telling(group, reviews, len(members)) for member in group]
        if alike:
            yield alike


def _is_telling(group: list[int], reviews: Sequence[Review], among: int) -> bool:
    if len(group) >= max(FEWEST_ALIKE, SHORT_SHARE * among):
        return True
    return sum(is_distinctive(words_of(reviews[member].text)) for member in group) >= FEWEST_ALIKE
