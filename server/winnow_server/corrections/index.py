"""Find the corrections that may bear on a comment, in a time that does not grow with their number."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from winnow_server.corrections.correction import Correction, Key
from winnow_server.corrections.wording import Wording, wordings

NEWEST_PER_BUCKET = 4


class Entry(NamedTuple):
    order: int
    correction: Correction
    wording: Wording


class Index:
    """Buckets are replaced, never changed, so threads may search while another adds."""

    def __init__(self, corrections: Sequence[Correction] = ()) -> None:
        self._entries: dict[Key, Entry] = {}
        self._buckets: dict[Hashable, tuple[Entry, ...]] = {}
        self.add(*corrections)

    def __len__(self) -> int:
        return len(self._entries)

    def __contains__(self, key: Key) -> bool:
        return key in self._entries

    def add(self, *corrections: Correction) -> None:
        texts = [correction.comment.text for correction in corrections]
        for correction, wording in zip(corrections, wordings(texts), strict=True):
            key, entry = correction.key, Entry(len(self), correction, wording)
            for name in _bucket_names(key, wording):
                self._buckets[name] = (entry, *self._buckets.get(name, ()))[:NEWEST_PER_BUCKET]
            self._entries[key] = entry

    def without(self, unwanted: Key) -> "Index":
        return Index([entry.correction for key, entry in self._entries.items() if key != unwanted])

    def alike(self, key: Key, wording: Wording) -> list[Correction]:
        """The comment's own correction, or else those of near copies, newest first."""
        if own := self._entries.get(key):
            return [own.correction]
        buckets = filter(None, map(self._buckets.get, _bucket_names(key, wording)))
        found = {entry.order: entry for bucket in buckets for entry in bucket}
        alike = [entry for entry in found.values() if wording.resembles(entry.wording)]
        return [entry.correction for entry in sorted(alike, reverse=True)]


def _bucket_names(key: Key, wording: Wording) -> tuple[Hashable, ...]:
    """Without anchors, a text is found only through its id or its author."""
    return (("id", key.id, wording.letters), ("author", key.author, wording.letters), *wording.anchors)
