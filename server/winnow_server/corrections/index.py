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

    def add(self, *corrections: Correction) -> None:
        texts = [correction.comment.text for correction in corrections]
        for correction, wording in zip(corrections, wordings(texts), strict=True):
            key, entry = correction.key, Entry(next(self._order), correction, wording)
            self.remove(key)
            self._by_anchor.add(entry, _own_anchors(key) + _copy_anchors(key, wording))
            self._entries[key] = entry

    def remove(self, key: Key) -> None:
        if entry := self._entries.pop(key, None):
            self._by_anchor.remove(entry, _own_anchors(key) + _copy_anchors(key, entry.wording))

    def own(self, key: Key) -> list[Correction]:
        """The corrections of this very comment: those of its present text first, and newest first."""
        found = [entry.correction for entry in self._newest(_own_anchors(key))]
        own = [correction for correction in found if key.is_same_comment(correction.key)]
        return sorted(own, key=lambda correction: correction.comment.text != key.text)

    def alike(self, key: Key, wording: Wording) -> list[Correction]:
        """The corrections of near copies, newest first."""
        found = self._newest(_copy_anchors(key, wording))
        return [entry.correction for entry in found if wording.resembles(entry.wording)]

    def _newest(self, anchors: tuple[Hashable, ...]) -> list[Entry]:
        found = self._by_anchor.search(anchors)
        return sorted({entry.order: entry for entry in found}.values(), reverse=True) if found else found


def _own_anchors(key: Key) -> tuple[Hashable, ...]:
    """The narrower ones find a comment that shares its text or its row number with many corrected others."""
    key = key.as_text()
    by_id = () if key.id is None else (key[:3], ("id", key.id, key.text), ("id", key.id))
    return (key, ("author", key.author, key.text), *by_id)


def _copy_anchors(key: Key, wording: Wording) -> tuple[Hashable, ...]:
    """A short text is found only through its author."""
    return (("letters", key.author, wording.letters), *wording.anchors)
