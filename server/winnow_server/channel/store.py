"""The SQLite file that holds a channel's comments. schema.sql says what is in it."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from winnow_model.errors import WinnowError
from winnow_model.schema import Comment, Video
from winnow_server.locations import data_folder
from winnow_server.private_files import create_private

SCHEMA_VERSION = 1

# All that `comment_of` and `video_of` need. A query goes on with its own joins and conditions.
COMMENTS = """
    comments.*, videos.title, channel.handle, channel.title AS channel_title,
    comments.account IS channel.id AS by_creator
    FROM comments LEFT JOIN videos ON videos.id = comments.video LEFT JOIN channel
"""
# Goes with `id_list`, which has no limit on the number of ids.
AMONG = "IN (SELECT value FROM json_each(?))"


def channel_folder() -> Path:
    return data_folder() / "channel"


def store_path() -> Path:
    return channel_folder() / "comments.sqlite3"


@contextmanager
def open_store(*, create: bool = False) -> Iterator[sqlite3.Connection]:
    """Unless it may `create` the file, a missing store reads as an empty one."""
    path = store_path()
    try:
        if create:
            create_private(path)
        name = path if path.exists() else ":memory:"
        with closing(sqlite3.connect(name, timeout=60, isolation_level="IMMEDIATE")) as store:
            _prepare(store)
            yield store
    except (sqlite3.OperationalError, PermissionError) as error:
        raise WinnowError(f"Cannot use {path}: {error}. Nothing stored is lost.") from error
    except sqlite3.DatabaseError as error:
        raise WinnowError(
            f"{path} is damaged ({error}). Restore it from a backup, or run `winnow channel erase`."
        ) from error


def erase_store() -> bool:
    """Whether there was one."""
    files = list(channel_folder().glob(f"{store_path().name}*"))  # SQLite keeps its log beside it.
    for file in files:
        file.unlink()
    return bool(files)


def id_list(ids: Iterable[str]) -> str:
    return json.dumps(list(ids))


def comment_of(row: sqlite3.Row) -> Comment:
    return Comment(
        id=row["id"],
        parent_id=None if row["thread"] == row["id"] else row["thread"],
        author=row["author"],
        text=row["text"],
        links=row["links"].split() if row["links"] else None,
        by_creator=bool(row["by_creator"]),
        likes=row["likes"],
        published=row["published"],
    )


def video_of(row: sqlite3.Row) -> Video:
    name = row["channel_title"]
    return Video(
        id=row["video"] or None, title=row["title"], creator=row["handle"] or name, creator_name=name
    )


def _prepare(store: sqlite3.Connection) -> None:
    (version,) = store.execute("PRAGMA user_version").fetchone()
    if version == 0:
        store.execute("PRAGMA journal_mode = WAL")  # So that the page can be read during a sync.
        store.executescript(Path(__file__).with_name("schema.sql").read_text(encoding="utf-8"))
    elif version != SCHEMA_VERSION:
        raise WinnowError(
            f"{store_path()} has format version {version}, but this Winnow reads version {SCHEMA_VERSION}. "
            "The file is untouched. Update Winnow."
        )
    store.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
    store.row_factory = sqlite3.Row
