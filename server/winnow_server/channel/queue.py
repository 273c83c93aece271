"""Read the flags that wait for a decision, and the comments that are held."""

from sqlite3 import Connection, Row

import msgspec

from winnow_model.reports.links import link_to
from winnow_model.schema import Reason
from winnow_server.channel.store import AMONG, id_list
from winnow_server.lists import Lists

_FROM = """
    comments LEFT JOIN flags USING (id) LEFT JOIN pending USING (id)
    LEFT JOIN videos ON videos.id = comments.video
"""
_OPEN = "comments.id IN (SELECT id FROM flags) AND settled IS NULL"

UNDECIDED = f"{_OPEN} AND public AND stage IS NULL"
# A run that broke off leaves its rest in the queue, because that spam is still on the channel.
QUEUED = f"{_OPEN} AND iif(stage IS NULL, public, stage != 'chosen')"
# What a scheduled job may hold, which is nothing that the creator has other plans for.
UNATTENDED = f"{QUEUED} AND coalesce(action, 'hold') = 'hold'"
HELD = "settled = 'hold' AND NOT public AND stage IS NULL"
UNSENT_HOLDS = "action = 'hold' AND stage = 'confirmed'"
RESTORABLE = "settled = 'hold' OR (action = 'hold' AND stage = 'sent')"

_reasons = msgspec.json.Decoder(list[Reason]).decode


class Flag(msgspec.Struct, kw_only=True):
    """`unsent` is an action that was confirmed, and that YouTube is not known to have carried out."""

    id: str
    parent_id: str | None
    video: str
    video_title: str | None
    author: str | None
    author_id: str | None
    text: str
    likes: int
    published: str | None
    score: float
    kind: str | None
    reasons: list[Reason]
    campaign: str | None
    link: str | None
    unsent: str | None


def read_flags(store: Connection, condition: str = QUEUED, *values: object) -> list[Flag]:
    """The surest first."""
    columns = "comments.*, title, coalesce(flags.score, 1) AS sureness, kind, reasons, campaign, action"
    return list(map(_flag, select(store, columns, condition, *values)))


def flags_by_id(store: Connection, ids: list[str]) -> list[Flag]:
    """In the order given."""
    found = {flag.id: flag for flag in read_flags(store, f"comments.id {AMONG}", id_list(ids))}
    return [found[each] for each in ids if each in found]


def ids_of(store: Connection, condition: str, *values: object) -> list[str]:
    return [row[0] for row in select(store, "comments.id", condition, *values)]


def count(store: Connection, condition: str) -> int:
    return int(store.execute(f"SELECT count(*) FROM {_FROM} WHERE {condition}").fetchone()[0])


def select(store: Connection, columns: str, condition: str, *values: object) -> list[Row]:
    order = "coalesce(flags.score, 1) DESC, published DESC"
    return store.execute(
        f"SELECT {columns} FROM {_FROM} WHERE {condition} ORDER BY {order}", values
    ).fetchall()


def follow_lists(store: Connection) -> None:
    """A change to the lists counts at once, and not only after the next sync."""
    if store.execute("SELECT 1 FROM channel WHERE lists != ?", (Lists.load().fingerprint,)).fetchone():
        from winnow_server.channel.flags import refresh_flags  # It needs NumPy, which is slow to load.

        refresh_flags(store)


def _flag(row: Row) -> Flag:
    return Flag(
        id=row["id"],
        parent_id=None if row["thread"] == row["id"] else row["thread"],
        video=row["video"],
        video_title=row["title"],
        author=row["author"],
        author_id=row["account"],
        text=row["text"],
        likes=row["likes"],
        published=row["published"],
        score=row["sureness"],
        kind=row["kind"],
        reasons=_reasons(row["reasons"] or "[]"),
        campaign=row["campaign"],
        link=link_to(row["video"], row["id"]),
        unsent=row["action"],
    )
