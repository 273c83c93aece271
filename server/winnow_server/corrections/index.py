"""Find the corrections that may bear on a comment, in a time that does not grow with their number."""

from collections.abc import Hashable, Sequence
from itertools import count
from typing import NamedTuple

from winnow_model.text.near_copies import AnchorIndex
from winnow_server.corrections.correction import Correction, Key
from winnow_server.corrections.wording import Wording, wordings

NEWEST_PER_ANCHOR = 4


class Entry(NamedTuple):
    order: int
    correction: Correction
    wording: Wording


class Index:
    """Threads may search while one other adds or removes."""

    def __init__(self, corrections: Sequence[Correction] = ()) -> None:
        self._entries: dict[Key, Entry] = {}
        self._by_anchor = AnchorIndex[Entry](slice(-NEWEST_PER_ANCHOR, None))
        self._order = count()
        self.add(*corrections)

    def __len__(self) -> int:
        return len(self._entries)

    def __contains__(self, key: Key) -> bool:
        return key in self._entries

    def add(self, *corrections: Correction) -> None:
        texts = [correction.comment.text for correction in corrections]
        for correction, wording in zip(corrections, wordings(texts), strict=True):
            key, entry = correction.key, Entry(next(self._order), correction, wording)
            self.remove(key)
            self._by_anchor.add(entry, _anchors(key, wording))
            self._entries[key] = entry

    def remove(self, key: Key) -> None:
        if entry := self._entries.pop(key, None):
            self._by_anchor.remove(entry, _anchors(key, entry.wording))

    def alike(self, key: Key, wording: Wording) -> list[Correction]:
        """The comment's own correction, or else those of near copies, newest first."""
        if own := self._entries.get(key):
            return [own.correction]
        found = {entry.order: entry for entry in self._by_anchor.search(_anchors(key, wording))}
        alike = [entry for entry in found.values() if wording.resembles(entry.wording)]
        return [entry.correction for entry in sorted(alike, reverse=True)]


def _anchors(key: Key, wording: Wording) -> tuple[Hashable, ...]:
    """A short text is found only through its id or its author."""
    return (("id", key.id, wording.letters), ("author", key.author, wording.letters), *wording.anchors)
