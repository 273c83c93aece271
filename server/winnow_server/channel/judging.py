"""Have the model judge the stored comments, video by video, just as `winnow scan` would."""

from collections.abc import Callable, Iterator
from hashlib import blake2b
from importlib.metadata import version
from pathlib import Path
from sqlite3 import Connection

import msgspec

from winnow_model.files import CommentRow
from winnow_model.model_file import ModelFile
from winnow_model.reports.grouping import plain_letters
from winnow_model.scanning import scan_comments
from winnow_model.schema import Sensitivity, Verdict
from winnow_server.channel.batches import batched
from winnow_server.channel.evidence import FEWEST_LETTERS
from winnow_server.channel.queue import Flag
from winnow_server.channel.store import COMMENTS, comment_of, video_of
from winnow_server.lists import BLOCKED_CODES

_CHUNK = 2000


def judge_news(
    store: Connection, model: Path | None, sensitivity: Sensitivity, progress: Callable[[int, int], None]
) -> None:
    """A new comment can unmask old ones, so each video that has one is judged whole."""
    settings = f"{version('winnow')} {sensitivity} {model and (model.name, model.stat().st_mtime)}"
    with store:
        if store.execute(
            "UPDATE channel SET judged_with = ? WHERE judged_with IS NOT ?", [settings] * 2
        ).rowcount:
            store.execute("UPDATE comments SET score = NULL WHERE score IS NOT NULL")
    videos = [row[0] for row in store.execute("SELECT DISTINCT video FROM comments WHERE score IS NULL")]
    for results in batched(_scan(store, videos, model, sensitivity, progress), _CHUNK):
        wordings = map(_wording, plain_letters([row.text for row, _ in results]))
        with store:
            store.executemany(
                "UPDATE comments SET score = ?, verdict = ?, wording = ? WHERE id = ?",
                [
                    (
                        verdict.score,
                        msgspec.json.encode(verdict) if verdict.spam else None,
                        wording,
                        verdict.id,
                    )
                    for (_, verdict), wording in zip(results, wordings, strict=True)
                ],
            )


def surest(store: Connection, flags: list[Flag], model: Path | None) -> list[str]:
    """The ids of those flags that would stand at low sensitivity, with no evidence from other videos."""
    videos = list(dict.fromkeys(flag.video for flag in flags))
    low = {verdict.id for _, verdict in _scan(store, videos, model, "low", lambda *_: None) if verdict.spam}
    return [flag.id for flag in flags if flag.id in low or flag.reasons[0].code in BLOCKED_CODES]


def _scan(
    store: Connection,
    videos: list[str],
    model: Path | None,
    sensitivity: Sensitivity,
    progress: Callable[[int, int], None],
) -> Iterator[tuple[CommentRow, Verdict]]:
    if not videos:
        return iter(())
    query = f"SELECT {COMMENTS} WHERE video = ? ORDER BY published"
    rows = (
        CommentRow(place="", cells={}, comment=comment_of(row), video=video_of(row), section=video)
        for video in videos
        for row in store.execute(query, (video,))
    )
    return scan_comments(rows, ModelFile.load("spam", model), sensitivity=sensitivity, progress=progress)


def _wording(letters: str) -> int | None:
    if len(letters) < FEWEST_LETTERS:
        return None
    return int.from_bytes(blake2b(letters.encode(), digest_size=7).digest())
