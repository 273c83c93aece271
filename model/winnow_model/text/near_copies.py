"""Find near copies in linear time: only texts that share an anchor, such as their opening, are compared."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Generic, TypeVar
from zlib import crc32

from rapidfuzz import fuzz

# extension/youtube/relatives.js has these two as well, to send the server a comment's possible copies.
ANCHOR_LETTERS = 16
FEWEST_LETTERS = 8  # Any number of people write a shorter text without copying.

_FINGERPRINTS = 8
_COMPARISONS = 3  # For each text, however many others resemble it.

Item = TypeVar("Item")
Text = TypeVar("Text", bound=Sequence[str])  # A string of letters, or a list of words.


def ends(letters: str, size: int = ANCHOR_LETTERS) -> tuple[str, ...]:
    """Anchors for a short text, whose copies seldom change both its opening and its ending."""
    return (letters[:size], "…" + letters[-size:]) if len(letters) >= FEWEST_LETTERS else ()


def fingerprints(words: Sequence[str]) -> list[int]:
    """Anchors for a long text: the smallest hashes of its word triples (a MinHash sketch)."""
    triples = map(" ".join, zip(words, words[1:], words[2:], strict=False))
    return heapq.nsmallest(_FINGERPRINTS, set(map(crc32, map(str.encode, triples))))


class AnchorIndex(Generic[Item]):
    """Items by anchor. Threads may search while one other adds or removes."""

    def __init__(self, searched: slice) -> None:
        """`searched` picks from the items of each anchor, oldest first, which bounds the cost of a search."""
        self._searched = searched
        self._items: dict[Hashable, list[Item]] = defaultdict(list)

    def add(self, item: Item, anchors: Iterable[Hashable]) -> None:
        for anchor in anchors:
            self._items[anchor].append(item)

    def remove(self, item: Item, anchors: Iterable[Hashable]) -> None:
        for anchor in anchors:
            self._items[anchor].remove(item)

    def search(self, anchors: Iterable[Hashable]) -> list[Item]:
        """Each item, once for each anchor that it shares."""
        found: list[Item] = []
        for anchor in anchors:
            if items := self._items.get(anchor):
                found += items[self._searched]
        return found


@dataclass(frozen=True)
class Matcher(Generic[Text]):
    """What makes one sort of text a near copy of another."""

    anchors: Callable[[Text], Sequence[Hashable]]
    similarity: int  # The least share of both texts, in percent, that they have in common and in order.
    compared: int | None = None  # Comparing is quadratic, so it may stop after this many letters or words.
    per_anchor: int = 1  # How many of the earliest texts with an anchor are candidates.

    def alike(self, one: Text, other: Text) -> bool:
        return fuzz.ratio(one[: self.compared], other[: self.compared], score_cutoff=self.similarity) > 0

    def originals(self, texts: Sequence[Text]) -> dict[int, int]:
        """For the position of each copy, the position of the first text in its group."""
        index = AnchorIndex[int](slice(self.per_anchor))
        originals: dict[int, int] = {}
        all_anchors = list(map(self.anchors, texts))
        shared = {anchor for anchor, uses in Counter(chain.from_iterable(all_anchors)).items() if uses > 1}
        for position, anchors in enumerate(all_anchors):
            if shared.isdisjoint(anchors):  # True of most texts, and far quicker than a search.
                continue
            candidates = index.search(anchors)
            if len(candidates) > _COMPARISONS:
                candidates = [earlier for earlier, _ in Counter(candidates).most_common(_COMPARISONS)]
            for earlier in candidates:
                if self.alike(texts[position], texts[earlier]):
                    originals[position] = originals.get(earlier, earlier)
                    break
            index.add(position, anchors)
        return originals

    def groups(self, texts: Sequence[Text]) -> list[list[int]]:
        """The positions of each original and its copies."""
        groups: dict[int, list[int]] = {}
        for copy, original in self.originals(texts).items():
            groups.setdefault(original, [original]).append(copy)
        return list(groups.values())


# Over a comment's folded letters and digits. Stored spam models were trained on the groups that this gives.
COMMENTS = Matcher[str](ends, similarity=85, compared=300)
