"""Notice what an export declares but does not hold: more pages, more rows, or replies."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from winnow_model.files import values
from winnow_model.files.layouts import TABLE, first
from winnow_model.files.rows import Cells, Fields, Problem


class Gaps:
    """Counted by video and over all files, since the next file may hold what one lacks."""

    def __init__(self) -> None:
        self._sources: dict[str, str] = {}
        self._rows = Counter[str]()
        self._totals = Counter[str]()
        self._replies_lacking = Counter[str]()
        self._has_last_page: dict[str, bool] = {}
        self._video = str(None)

    def note_page(self, source: str, page: Cells, rows: list[Any]) -> None:
        if rows and isinstance(rows[0], dict):
            self._video = str(rows[0].get("video"))
            if values.parses(total := first(page, TABLE.total), values.count):
                self._totals[self._video] = max(self._totals[self._video], int(values.count(total)))
        self._sources[self._video] = source
        is_last = first(page, TABLE.next_page) is None
        self._has_last_page[self._video] = self._has_last_page.get(self._video) or is_last

    def note_row(self, source: str, fields: Fields) -> None:
        video, declared = str(fields.get("video")), fields.get("reply_count")
        self._rows[video] += 1
        if "parent_id" in fields:
            self._replies_lacking[video] -= 1
        elif declared:
            self._replies_lacking[video] += declared
            self._sources.setdefault(video, source)

    def problems(self) -> Iterator[Problem]:
        rows, replies, cut_short = Counter[str](), Counter[str](), {}
        for video, source in self._sources.items():
            rows[source] += max(self._totals[video] - self._rows[video], 0)
            replies[source] += max(self._replies_lacking[video], 0)
            if not self._has_last_page.get(video, True):
                cut_short[source] = "names a next page, which is missing"
        for source in rows:
            messages = (
                cut_short.get(source),
                rows[source] and f"lacks {rows[source]:,} of the rows that it declares",
                replies[source] and f"lacks {replies[source]:,} of the replies that it declares",
            )
            yield from (Problem(source, message, lost=False) for message in messages if message)
