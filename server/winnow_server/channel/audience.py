"""How the real comments on each video feel."""

from collections import Counter
from collections.abc import Callable
from sqlite3 import Connection
from typing import TYPE_CHECKING, NamedTuple

from winnow_model.schema import Review
from winnow_server.channel.sentences import is_ask, sentences

if TYPE_CHECKING:
    from winnow_model.reviews import ReviewAnalyser

SAMPLE = 100  # The newest comments on each video. They give a share to within 10 points.
# Replies mostly answer each other, and not the video.
BY_VIEWERS = """
    id = thread AND public AND account IS NOT (SELECT id FROM channel)
    AND (settled IN ('keep', 'restore') OR id NOT IN (SELECT id FROM flags))
"""


class Mood(NamedTuple):
    video: str
    title: str | None
    sentiments: Counter[str]


def moods(store: Connection, analyser: Callable[[], "ReviewAnalyser"], count: int) -> list[Mood]:
    """The newest videos first, going by their first comment. Each comment is analysed once."""
    videos = store.execute(
        """SELECT video, (SELECT title FROM videos WHERE id = video) FROM comments WHERE video != ''
        GROUP BY video ORDER BY min(published) DESC, video LIMIT ?""",
        (count,),
    ).fetchall()
    return [Mood(video, title, _sentiments(store, analyser, video)) for video, title in videos]


def _sentiments(store: Connection, analyser: Callable[[], "ReviewAnalyser"], video: str) -> Counter[str]:
    query = (
        f"SELECT id, text, sentiment FROM comments WHERE video = ? AND {BY_VIEWERS} ORDER BY published DESC"
    )
    rows = store.execute(f"{query} LIMIT {SAMPLE}", (video,)).fetchall()
    known = [row["sentiment"] for row in rows if row["sentiment"]]
    if fresh := [Review(id=row["id"], text=_statements(row["text"])) for row in rows if not row["sentiment"]]:
        results = [(result.sentiment, result.id) for result in analyser().analyse(fresh).results]
        with store:
            store.executemany("UPDATE comments SET sentiment = ? WHERE id = ?", results)
        known += [sentiment for sentiment, _ in results]
    return Counter(known)


def _statements(text: str) -> str:
    """The model learnt from reviews, where most questions are complaints. Under a video they are not."""
    return " ".join(sentence for sentence in sentences(text) if not is_ask(sentence))
