"""The parts of the page, as HTML in which everyone's words are escaped."""

import time
from collections import Counter
from sqlite3 import Connection, Row
from typing import NamedTuple

import msgspec
from flask import Blueprint, current_app, render_template, request

from winnow_model.reports.grouping import Group, Member, by_account, by_campaign
from winnow_server.api.codec import read_json
from winnow_server.channel import queue
from winnow_server.channel.audience import SAMPLE, moods
from winnow_server.channel.queue import Flag
from winnow_server.channel.store import AMONG, id_list, open_store

GROUPS = 40
FIRST_COMMENTS = 2
VIDEOS = 12
ASKS = 12
NEIGHBOURS = 3  # Shown on each side of a comment in its thread.

blueprint = Blueprint("views", __name__)


class Ids(msgspec.Struct):
    ids: list[str]


class Entry(NamedTuple):
    """A flag, and the part of its thread around it."""

    flag: Flag
    thread: list[Row]
    thread_size: int


@blueprint.get("/<any(queue, held):tab>")
def flags(tab: str) -> str:
    by = "account" if request.args.get("by") == "account" else "campaign"
    limit = GROUPS * request.args.get("pages", 1, int)
    with open_store() as store:
        queue.follow_lists(store)
        groups = _groups(store, queue.UNDECIDED if tab == "queue" else queue.HELD, by)
        first = [member.item for group in groups[:limit] for member in group.members[:FIRST_COMMENTS]]
        return render_template(
            "flags.html",
            tab=tab,
            by=by,
            groups=groups[:limit],
            more=len(groups[limit:]),
            entries={entry.flag.id: entry for entry in _entries(store, first)},
        )


@blueprint.post("/<any(queue, held):tab>/comments")
def comments(tab: str) -> str:
    with open_store() as store:
        return render_template("entries.html", tab=tab, entries=_entries(store, read_json(Ids).ids))


@blueprint.get("/status")
def status() -> dict[str, object]:
    with open_store() as store:
        queue.follow_lists(store)
        channel = store.execute("SELECT title, synced FROM channel").fetchone()
        synced = channel and channel["synced"]
        return {
            "channel": channel and channel["title"],
            "synced": synced and time.strftime("%d %b %Y, %H:%M", time.localtime(synced)).lstrip("0"),
            "queue": queue.count(store, queue.UNDECIDED),
            "held": queue.count(store, queue.HELD),
            "waiting": Counter(row[0] for row in store.execute("SELECT action FROM pending")),
        }


@blueprint.get("/audience")
def audience() -> str:
    from winnow_server.channel.asks import recurring_asks  # It needs scikit-learn, which is slow to load.

    limit = VIDEOS * request.args.get("pages", 1, int)
    with open_store() as store:
        asks = recurring_asks(store)
        return render_template(
            "audience.html",
            moods=moods(store, current_app.extensions["analyser"], limit),
            more=store.execute(
                "SELECT count(DISTINCT nullif(video, '')) > ? FROM comments", (limit,)
            ).fetchone()[0],
            sample=SAMPLE,
            questions=[ask for ask in asks if not ask.is_request][:ASKS],
            requests=[ask for ask in asks if ask.is_request][:ASKS],
        )


def _groups(store: Connection, condition: str, by: str) -> list[Group[str]]:
    columns = """comments.id, coalesce(account, author), campaign, video,
        coalesce(kind, 'spam'), coalesce(flags.score, 1)"""
    members = [Member[str](*row) for row in queue.select(store, columns, condition)]
    groups = by_account(members) if by == "account" else by_campaign(members)
    for group in groups:  # Whoever decides on a whole group should have seen its least sure member.
        group.members.insert(1, group.members.pop())
    return sorted(groups, key=lambda group: (-round(group.score, 2), -len(group.members)))


def _entries(store: Connection, ids: list[str]) -> list[Entry]:
    entries = []
    for flag in queue.flags_by_id(store, ids):
        query = "SELECT id FROM comments WHERE thread = ? ORDER BY id != thread, published"
        thread = [row[0] for row in store.execute(query, (flag.parent_id or flag.id,))]
        place = thread.index(flag.id)
        shown = id_list([thread[0], *thread[max(place - NEIGHBOURS, 0) : place + NEIGHBOURS + 1]])
        query = f"SELECT id, author, text FROM comments WHERE id {AMONG} ORDER BY id != thread, published"
        entries.append(Entry(flag, store.execute(query, (shown,)).fetchall(), len(thread)))
    return entries
