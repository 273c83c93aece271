"""Rows parked in a temporary database, so that they can be regrouped without being held in memory."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import groupby
from operator import itemgetter
from typing import Any

from winnow_model.errors import WinnowError

Entry = tuple[int, bytes]  # A row's position in the input, and what a worker needs of it.

_TABLES = """
    CREATE TABLE rows (position INTEGER PRIMARY KEY, row BLOB);
    CREATE TABLE items (position INTEGER PRIMARY KEY, section INTEGER, thread TEXT, likes REAL, item BLOB);
    CREATE TABLE results (position INTEGER PRIMARY KEY, result BLOB);
"""
_BY_THREAD = """
    SELECT min(position) OVER (PARTITION BY coalesce(thread, position)) AS opener, position, item
    FROM items WHERE section = ? ORDER BY opener, position
"""


class Spool:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self.size = 0
        database.executescript(_TABLES)

    def add(self, row: bytes, item: bytes, section: int, thread: str | None, likes: float | None) -> None:
        self._database.execute("INSERT INTO rows VALUES (?, ?)", (self.size, row))
        self._database.execute(
            "INSERT INTO items VALUES (?, ?, ?, ?, ?)", (self.size, section, thread, likes, item)
        )
        self.size += 1

    def index(self) -> None:
        """Call this once all rows are added."""
        self._database.execute("CREATE INDEX by_section ON items (section)")

    def windows(self, section: int, size: int) -> Iterator[list[Entry]]:
        """Runs of whole threads, each in the input's order. Only a thread larger than a window is cut."""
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
        query = "SELECT position, item FROM items WHERE section = ? ORDER BY likes DESC, position LIMIT ?"
        return self._database.execute(query, (section, count)).fetchall()

    def store(self, results: Iterable[Entry]) -> None:
        self._database.executemany("INSERT INTO results VALUES (?, ?)", results)

    def results(self) -> Iterator[tuple[Any, Any]]:
        """Each row with its result, in the input's order."""
        return self._database.execute(
            "SELECT row, result FROM rows JOIN results USING (position) ORDER BY position"
        )


@contextmanager
def temporary_spool() -> Iterator[Spool]:
    """SQLite deletes a database without a name, even if the process is killed."""
    try:
        with closing(sqlite3.connect("")) as database:
            yield Spool(database)
    except sqlite3.OperationalError as error:
        raise WinnowError(f"Cannot park the rows in the temporary folder: {error}.") from error
