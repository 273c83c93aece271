"""Bring the store up to date with YouTube, a page at a time, so that a break loses nothing."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from sqlite3 import Connection

from winnow_server.channel.errors import YouTubeError
from winnow_server.channel.resources import Post, Thread, read_replies, read_threads
from winnow_server.channel.store import AMONG, id_list
from winnow_server.channel.youtube import YouTube

# Bots edit a harmless comment once it has been let through, so a new text is judged and decided anew.
_SAVE = """
    INSERT INTO comments (id, video, thread, account, author, text, links, likes, published, seen)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET
        score = iif(text = excluded.text AND author IS excluded.author, score, NULL),
        sentiment = iif(text = excluded.text, sentiment, NULL),
        settled = iif(text = excluded.text, nullif(settled, 'missing'), NULL),
        author = excluded.author, text = excluded.text, links = excluded.links, likes = excluded.likes,
        seen = excluded.seen, public = 1
"""


@dataclass
class Fetch:
    """Old threads get new replies, and no filter finds those, so every thread is listed each time."""

    store: Connection
    youtube: YouTube
    progress: Callable[[int], None]
    warn: Callable[[str], None]
    since: str = ""  # Threads that were opened before this ISO date are not asked for.
    new: int = 0

    def run(self, channel: str, video: str = "") -> None:
        scope = {"videoId": video} if video else {"allThreadsRelatedToChannelId": channel}
        if self.since:
            self._back_to(self.since, scope)
            return
        query = "SELECT page, started FROM bookmarks WHERE scope = ?"
        bookmark, started = self.store.execute(query, (video,)).fetchone() or (None, time.time())
        if bookmark:  # First come the threads that were opened since the break.
            newest = "SELECT max(published) FROM comments WHERE id = thread AND ? IN ('', video)"
            self._back_to(self.store.execute(newest, (video,)).fetchone()[0] or "", scope)
        for _, following in self._pages(scope, bookmark):
            with self.store:
                self.store.execute("REPLACE INTO bookmarks VALUES (?, ?, ?)", (video, following, started))
        with self.store:
            unlisted = "SELECT id FROM comments WHERE id = thread AND seen < ? AND ? IN ('', video)"
            self._withdraw(f"thread IN ({unlisted})", started, video)
            self.store.execute("DELETE FROM bookmarks WHERE scope = ?", (video,))

    def _back_to(self, date: str, scope: dict[str, str]) -> None:
        for threads, _ in self._pages(scope):
            if threads and (threads[-1].opener.published or "") <= date:
                return

    def _pages(
        self, scope: dict[str, str], start: str | None = None
    ) -> Iterator[tuple[list[Thread], str | None]]:
        """Each page once it is stored with all its replies, and the token of the next."""
        try:
            resources, following = self.youtube.threads(start, **scope)
        except YouTubeError as error:
            if not start or error.status != 400:
                raise
            resources, following = self.youtube.threads(None, **scope)  # Page tokens do not last for ever.
        while True:
            threads = read_threads(resources, scope.get("videoId", ""))
            self._save_page(threads)
            yield threads, following
            if not following:
                return
            resources, following = self.youtube.threads(following, **scope)

    def _save_page(self, threads: list[Thread]) -> None:
        query = f"SELECT id, replies FROM comments WHERE id {AMONG}"
        counts = dict(self.store.execute(query, (id_list(thread.opener.id for thread in threads),)))
        outdated = []
        with self.store:
            for thread in threads:
                self._save([thread.opener])
                if thread.is_whole:
                    self._save_all_replies(thread, read_replies(thread.replies, thread.opener))
                    continue
                # One reply may have gone and another come, which leaves the count as it was.
                has_news = self._save(read_replies(thread.replies, thread.opener))
                if has_news or thread.reply_count != counts.get(thread.opener.id):
                    self.store.execute("UPDATE comments SET replies = NULL WHERE id = ?", (thread.opener.id,))
                    outdated.append(thread)
        for thread in outdated:
            self._fetch_replies(thread)
        self.progress(len(threads))

    def _fetch_replies(self, thread: Thread) -> None:
        try:
            replies = read_replies(list(self.youtube.replies(thread.opener.id)), thread.opener)
        except YouTubeError as error:
            if not error.is_about_the_item:
                raise
            self.warn(f"The replies to {thread.opener.id} are left for the next sync. {error}")
            return
        with self.store:
            self._save_all_replies(thread, replies)

    def _save_all_replies(self, thread: Thread, replies: list[Post]) -> None:
        opener = thread.opener.id
        self._save(replies)
        listed = id_list([opener, *(reply.id for reply in replies)])
        self._withdraw(f"thread = ? AND id NOT {AMONG}", opener, listed)
        self.store.execute("UPDATE comments SET replies = ? WHERE id = ?", (thread.reply_count, opener))

    def _save(self, posts: list[Post]) -> int:
        """How many of them are new."""
        known = "SELECT 1 FROM comments WHERE id = ?"
        new = sum(not self.store.execute(known, (post.id,)).fetchone() for post in posts)
        self.store.executemany(_SAVE, [(*post, time.time()) for post in posts])
        self.new += new
        return new

    def _withdraw(self, condition: str, *values: object) -> None:
        """What YouTube no longer shows is deleted, unless a decision on it has to be remembered."""
        self.store.execute(f"UPDATE comments SET public = 0, replies = NULL WHERE {condition}", values)
        undecided = "settled IS NULL AND id NOT IN (SELECT id FROM pending)"
        self.store.execute(f"DELETE FROM comments WHERE {condition} AND {undecided}", values)
