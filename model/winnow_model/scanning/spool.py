"""Rows parked in a temporary database, so that they can be regrouped without being held in memory."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import groupby, islice
from operator import itemgetter
from typing import Any, NamedTuple

from winnow_model.errors import WinnowError

Entry = tuple[int, bytes]  # A row's position in the input, from 1, and its item or its result.

_BATCH = 500
_TABLES = """
    PRAGMA journal_mode = OFF;
    CREATE TABLE rows (position INTEGER PRIMARY KEY, section INTEGER, thread TEXT, likes REAL, item, row, id);
    CREATE INDEX by_section ON rows (section);
    CREATE TABLE results (position INTEGER PRIMARY KEY, result BLOB);
"""
_BY_THREAD = """
    SELECT min(position) OVER (PARTITION BY coalesce(opener(thread), position)) AS first, position, item
    FROM rows WHERE section = ? ORDER BY first, position
"""
_ANSWERED_REPLIES = """
    WITH replies AS (SELECT id, thread FROM rows WHERE section = ? AND id IS NOT thread)
    SELECT id, thread FROM replies WHERE id IN (SELECT thread FROM replies)
"""


class Parked(NamedTuple):
    """`item` is what a worker needs of a row, and `row` is all of it. `thread` may be another row's `id`."""

    section: int
    thread: str | None
    likes: float | None
    item: bytes
    row: bytes
    id: str | None = None


class Spool:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        database.executescript(_TABLES)
        self.size = 0
        self.sizes = Counter[int]()
        self._openers: dict[str, str] = {}
        database.create_function("opener", 1, lambda thread: self._openers.get(thread, thread))

    def add(self, rows: Iterator[Parked]) -> set[int]:
        """Park the next rows, and give their sections."""
        batch = list(islice(rows, _BATCH))
        self._database.executemany("INSERT INTO rows VALUES (NULL, ?, ?, ?, ?, ?, ?)", batch)
        sections = [row.section for row in batch]
        self.size += len(batch)
        self.sizes.update(sections)
        return set(sections)

    def windows(self, section: int, size: int) -> Iterator[list[Entry]]:
        """Runs of whole threads, each in the input's order. Only a thread larger than a window is cut."""
        if self.sizes[section] <= size:
            query = "SELECT position, item FROM rows WHERE section = ? ORDER BY position"
            yield self._database.execute(query, (section,)).fetchall()
            return
        self._openers = _roots(dict(self._database.execute(_ANSWERED_REPLIES, (section,))))
        window: list[Entry] = []
        for _, members in groupby(self._database.execute(_BY_THREAD, (section,)), itemgetter(0)):
            start = len(window)
            for _, position, item in members:
                if len(window) == size:
                    yield sorted(window[: start or size])
                    window, start = window[start or size :], 0
                window.append((position, item))
        yield sorted(window)

    def most_liked(self, section: int, count: int) -> list[Entry]:
        query = "SELECT position, item FROM rows WHERE section = ? ORDER BY likes DESC, position LIMIT ?"
        return self._database.execute(query, (section, count)).fetchall()

    def store(self, results: Iterable[Entry]) -> None:
        self._database.executemany("REPLACE INTO results VALUES (?, ?)", results)

    def result_at(self, position: int) -> Any:
        """One row with its result."""
        query = "SELECT row, result FROM rows JOIN results USING (position) WHERE position = ?"
        return self._database.execute(query, (position,)).fetchone()

    def results(self) -> Iterator[tuple[Any, Any]]:
        """Each row with its result, in the input's order."""
        return self._database.execute(
            "SELECT row, result FROM rows JOIN results USING (position) ORDER BY position"
        )


def _roots(parents: dict[str, str]) -> dict[str, str]:
    for _ in range(len(parents).bit_length()):  # Each step doubles the reach, and a cycle cannot trap it.
        parents = {reply: parents.get(parent, parent) for reply, parent in parents.items()}
    return parents


@contextmanager
def temporary_spool(rows: Iterable[Parked] = ()) -> Iterator[Spool]:
    """SQLite deletes a database without a name, even if the process is killed."""
    try:
        with closing(sqlite3.connect("")) as database:
            spool, unread = Spool(database), iter(rows)
            while spool.add(unread):
                pass
            yield spool
    except sqlite3.OperationalError as error:
        raise WinnowError(f"Cannot park the rows in the temporary folder: {error}.") from error
