"""Find the corrections that may bear on a comment, in a time that does not grow with their number."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from winnow_server.corrections.correction import Correction, Key
from winnow_server.corrections.wording import Wording

NEWEST_PER_BUCKET = 4


class Entry(NamedTuple):
    order: int
    correction: Correction
    wording: Wording


class Index:
    """Buckets are replaced, never changed, so threads may search while another adds."""

    def __init__(self, corrections: Iterable[Correction] = ()) -> None:
        self._entries: dict[Key, Entry] = {}
        self._buckets: dict[Hashable, tuple[Entry, ...]] = {}
        for correction in corrections:
            self.add(correction)

    def __len__(self) -> int:
        return len(self._entries)

    def __contains__(self, key: Key) -> bool:
        return key in self._entries

    def add(self, correction: Correction, wording: Wording | None = None) -> None:
        entry = Entry(len(self), correction, wording or Wording.of(correction.comment.text))
        for name in _bucket_names(correction.key, entry.wording):
            self._buckets[name] = (entry, *self._buckets.get(name, ()))[:NEWEST_PER_BUCKET]
        self._entries[correction.key] = entry

    def without(self, unwanted: Key) -> "Index":
        rest = Index()
        for key, entry in self._entries.items():
            if key != unwanted:
                rest.add(entry.correction, entry.wording)
        return rest

    def alike(self, key: Key) -> list[Correction]:
        """The comment's own correction, or else those of near copies, newest first."""
        if own := self._entries.get(key):
            return [own.correction]
        wording = Wording.of(key.text)
        buckets = filter(None, map(self._buckets.get, _bucket_names(key, wording)))
        found = {entry.order: entry for bucket in buckets for entry in bucket}
        alike = [entry for entry in found.values() if wording.resembles(entry.wording)]
        return [entry.correction for entry in sorted(alike, reverse=True)]


def _bucket_names(key: Key, wording: Wording) -> tuple[Hashable, ...]:
    """A short text is found only through its author, or through its id where no author is known."""
    return ((key.author or key.id, None, wording.letters), *wording.anchors)
