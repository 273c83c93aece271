"""The SQLite file that holds corrections. It is made by the first one, and never repaired or replaced."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec

from winnow_model.errors import WinnowError
from winnow_server.corrections.correction import Correction, Key
from winnow_server.private_files import create_private

SCHEMA_VERSION = 1
SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS corrections (
    key TEXT PRIMARY KEY,
    correction TEXT NOT NULL,
    made TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""


class DamagedError(WinnowError):
    """The file is no database, or holds something other than corrections."""


class Database:
    """For one thread at a time. Each change commits, so what has returned survives a kill."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection: sqlite3.Connection | None = None

    def revision(self) -> tuple[int, object] | None:
        """Changes when another process writes or the file is opened anew. None if there is no file."""
        with self._explaining_failure():
            if not self.path.exists():
                self.close()
                return None
        return self._run("PRAGMA data_version")[0][0], self._connection

    def read(self) -> list[Correction]:
        """All corrections, oldest first."""
        if self.revision() is None:
            return []
        rows = self._run("SELECT correction FROM corrections ORDER BY rowid")
        with self._explaining_failure():
            return [msgspec.json.decode(row[0], type=Correction) for row in rows]

    def replace(self, outdated: Iterable[Key], new: Iterable[Correction]) -> None:
        """In one transaction."""
        keys = [(_json(key),) for key in outdated]
        rows = [(_json(correction.key), _json(correction)) for correction in new]
        with self._explaining_failure(), self._connected() as connection:
            connection.execute("BEGIN IMMEDIATE")
            connection.executemany("DELETE FROM corrections WHERE key = ?", keys)
            connection.executemany("REPLACE INTO corrections (key, correction) VALUES (?, ?)", rows)

    def erase(self) -> int | None:
        """How many there were. A damaged file cannot tell, and is overwritten and removed."""
        try:
            if count := len(self.read()):
                self._run("DELETE FROM corrections")
        except DamagedError:
            with self._explaining_failure():
                for path in filter(Path.exists, (self.path, Path(f"{self.path}-journal"))):
                    with path.open("r+b") as file:
                        file.write(bytes(path.stat().st_size))
                    path.unlink()
            return None
        return count

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _run(self, statement: str) -> list[Any]:
        with self._explaining_failure():
            return self._connected().execute(statement).fetchall()

    def _connected(self) -> sqlite3.Connection:
        connection = self._connection or self._open()
        self._check_version(connection)
        return connection

    def _open(self) -> sqlite3.Connection:
        create_private(self.path)
        connection = sqlite3.connect(self.path, timeout=1, isolation_level=None, check_same_thread=False)
        self._connection = connection
        connection.execute("PRAGMA secure_delete = ON")
        if connection.execute("PRAGMA page_count").fetchone() == (0,):
            connection.executescript(SCHEMA)
        return connection

    def _check_version(self, connection: sqlite3.Connection) -> None:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version != SCHEMA_VERSION:
            self.close()
            raise WinnowError(
                f"{self.path} has format version {version}, but this Winnow reads version {SCHEMA_VERSION}. "
                "The file is untouched. Update Winnow, or move the file away."
            )

    @contextmanager
    def _explaining_failure(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.OperationalError, OSError) as error:
            self.close()
            raise WinnowError(
                f"Cannot use the corrections in {self.path}: {error}. Nothing stored is lost. "
                "Check that the disk has space and that the file may be written."
            ) from error
        except (sqlite3.DatabaseError, msgspec.DecodeError, UnicodeDecodeError) as error:
            self.close()
            raise DamagedError(
                f"The corrections in {self.path} are damaged. The file is untouched: "
                "restore it from a backup, or start afresh with `winnow corrections erase`."
            ) from error


def _json(value: Key | Correction) -> str:
    return msgspec.json.encode(value).decode()
