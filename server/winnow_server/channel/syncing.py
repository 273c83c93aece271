"""One sync: whose channel it is, which videos, their threads and their titles."""

import time
from collections.abc import Sequence
from sqlite3 import Connection

from winnow_model.errors import WinnowError
from winnow_server.channel.errors import YouTubeError
from winnow_server.channel.fetching import Fetch
from winnow_server.channel.resources import Resource, handle_of, snippet


def fetch_channel(fetch: Fetch, videos: Sequence[str]) -> None:
    """Without `videos`, all of them."""
    channel = _claim(fetch.store, fetch.youtube.my_channel())
    if videos:
        _fetch_videos(fetch, channel, videos)
    else:
        fetch.run(channel)
    untitled = "SELECT DISTINCT video FROM comments WHERE video != '' EXCEPT SELECT id FROM videos"
    try:
        _save_titles(
            fetch.store, list(fetch.youtube.videos([row[0] for row in fetch.store.execute(untitled)]))
        )
    except YouTubeError as error:
        fetch.warn(f"The titles of new videos are left for the next sync. {error}")
    with fetch.store:
        fetch.store.execute("UPDATE channel SET synced = ?", (time.time(),))


def _claim(store: Connection, channel: Resource) -> str:
    if other := store.execute("SELECT title FROM channel WHERE id != ?", (channel["id"],)).fetchone():
        raise WinnowError(
            f"The stored comments are those of {other['title']}, but you are signed in to another channel. "
            "Give each channel a WINNOW_HOME of its own, or run `winnow channel erase`."
        )
    with store:
        store.execute(
            """INSERT INTO channel (id, title, handle) VALUES (?, ?, ?)
            ON CONFLICT (id) DO UPDATE SET title = excluded.title, handle = excluded.handle""",
            (channel["id"], snippet(channel).get("title"), handle_of(channel)),
        )
    return str(channel["id"])


def _fetch_videos(fetch: Fetch, channel: str, videos: Sequence[str]) -> None:
    own = [
        video for video in fetch.youtube.videos(videos) if snippet(video).get("channelId") in (channel, None)
    ]
    if foreign := set(videos).difference(video["id"] for video in own):
        raise WinnowError(
            f"Your channel has no video {', '.join(sorted(foreign))}. "
            "For someone else's, use `winnow scan comments URL`."
        )
    _save_titles(fetch.store, own)
    for video in videos:
        try:
            fetch.run(channel, video)
        except YouTubeError as error:
            if not error.is_about_the_item:
                raise
            fetch.warn(f"Video {video} is skipped. {error}")


def _save_titles(store: Connection, videos: list[Resource]) -> None:
    with store:
        store.executemany(
            "REPLACE INTO videos VALUES (?, ?)",
            [(video["id"], snippet(video).get("title")) for video in videos],
        )
