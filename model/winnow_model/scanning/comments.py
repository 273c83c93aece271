"""Judge the comments of any number of videos, whatever order they come in."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import msgspec

from winnow_model.files import CommentRow
from winnow_model.model_file import ModelFile
from winnow_model.scanning.spool import Entry, Parked, Spool, temporary_spool
from winnow_model.scanning.workers import Parcel, Workers
from winnow_model.schema import Comment, Sensitivity, Verdict, Video
from winnow_model.spam import SpamJudge

WINDOW = 5000  # As many as one request to the API may hold.
CONTEXT = 200  # Bots copy the best-liked comments, so every window of a larger section sees those.
_ROWS_PER_PROCESS = 20_000

Overrule = Callable[[Sequence[Comment], list[Verdict], Video], list[Verdict]]
Progress = Callable[[int, int], None]

_encode = msgspec.json.Encoder().encode
_comment = msgspec.json.Decoder(Comment).decode
_row = msgspec.json.Decoder(CommentRow).decode
_verdict = msgspec.json.Decoder(Verdict).decode


class _Window(NamedTuple):
    entries: list[Entry]
    context: list[Entry]
    video: Video
    sensitivity: Sensitivity


def scan_comments(
    rows: Iterable[CommentRow],
    model: ModelFile | None = None,
    *,
    sensitivity: Sensitivity = "normal",
    workers: Workers | None = None,
    overrule: Overrule | None = None,
    progress: Progress = lambda done, total: None,
) -> Iterator[tuple[CommentRow, Verdict]]:
    """Each row with its verdict, in the order given. `overrule` has the last word on each window."""
    model = model or ModelFile.load("spam")
    videos: dict[int, Video] = {}
    with temporary_spool(_parked(rows, videos)) as spool:
        tasks = _tasks(_windows(spool, videos, sensitivity))
        done = 0
        progress(done, spool.size)
        for task, results in (workers or Workers()).map(
            _judge, model, tasks, spool.size // _ROWS_PER_PROCESS
        ):
            for window, verdicts in zip(task, results, strict=True):
                positions, items = zip(*window.entries, strict=True)
                if overrule:
                    own = overrule(list(map(_comment, items)), list(map(_verdict, verdicts)), window.video)
                    verdicts = list(map(_encode, own))
                spool.store(zip(positions, verdicts, strict=True))
                done += len(positions)
            progress(done, spool.size)
        for row, verdict in spool.results():
            yield _row(row), _verdict(verdict)


def completed(video: Video, other: Video) -> Video:
    """A sheet may name the video's title and creator on one of its rows only."""
    if video == other:
        return video
    return Video(**{name: getattr(video, name) or getattr(other, name) for name in video.__struct_fields__})


def _parked(rows: Iterable[CommentRow], videos: dict[int, Video]) -> Iterator[Parked]:
    """Numbers the sections, and notes the video of each."""
    numbers: dict[str, int] = {}
    for row in rows:
        section = numbers.setdefault(row.section, len(numbers))
        videos[section] = completed(videos.get(section, row.video), row.video)
        yield Parked(section, row.thread, row.comment.likes, _encode(row.comment), _encode(row))


def _windows(spool: Spool, videos: dict[int, Video], sensitivity: Sensitivity) -> Iterator[_Window]:
    for section, video in videos.items():
        liked = spool.most_liked(section, CONTEXT)
        for entries in spool.windows(section, WINDOW):
            yield _Window(entries, sorted(set(liked).difference(entries)), video, sensitivity)


def _tasks(windows: Iterable[_Window]) -> Iterator[list[_Window]]:
    """Small sections travel together."""
    task: list[_Window] = []
    size = 0
    for window in windows:
        task.append(window)
        size += len(window.entries)
        if size >= WINDOW // 2:
            yield task
            task, size = [], 0
    if task:
        yield task


def _judge(model: Parcel, windows: list[_Window]) -> list[list[bytes]]:
    judge = model.built(SpamJudge)
    results = []
    for entries, context, video, sensitivity in windows:
        comments, others = ([_comment(item) for _, item in part] for part in (entries, context))
        verdicts = judge.judge(comments, video, context=others, sensitivity=sensitivity)
        results.append(list(map(_encode, verdicts)))
    return results
