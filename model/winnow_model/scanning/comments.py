"""Judge the comments of any number of videos, whatever order they come in."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import msgspec

from winnow_model.files import CommentRow
from winnow_model.model_file import ModelFile
from winnow_model.scanning.shared_model import SharedModel
from winnow_model.scanning.spool import Entry, Parked, Spool, temporary_spool
from winnow_model.scanning.workers import Workers
from winnow_model.schema import Comment, Sensitivity, Verdict, Video
from winnow_model.spam import SpamJudge

WINDOW = 5000  # As many as one request to the API may hold.
CONTEXT = 200  # Bots copy the best-liked comments, so every window of a larger section sees those.
_ROWS_PER_PROCESS = 10_000
_ROWS_PER_TASK = 1000

Overrule = Callable[[Sequence[Comment], list[Verdict], Video], list[Verdict]]
Progress = Callable[[int, int], None]

_encode = msgspec.json.Encoder().encode
_comment = msgspec.json.Decoder(Comment).decode
_row = msgspec.json.Decoder(CommentRow).decode
_result = msgspec.json.Decoder(tuple[Verdict, bool]).decode  # With whether the row repeats an earlier one.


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
            for window, own in zip(task, results, strict=True):
                positions, items = zip(*window.entries, strict=True)
                final = _overruled(overrule, items, own, window.video) if overrule else own
                spool.store(zip(positions, final, strict=True))
                done += len(positions)
            progress(done, spool.size)
        for parked, result in spool.results():
            row = _row(parked)
            verdict, row.is_repeat = _result(result)
            yield row, verdict


def completed(video: Video, other: Video) -> Video:
    """A sheet may name the video's title and creator on one of its rows only."""
    return Video(**{name: getattr(video, name) or getattr(other, name) for name in video.__struct_fields__})


def _parked(rows: Iterable[CommentRow], videos: dict[int, Video]) -> Iterator[Parked]:
    """Numbers the sections, and notes the video of each."""
    numbers: dict[str, int] = {}
    for row in rows:
        section = numbers.setdefault(row.section, len(numbers))
        if (known := videos.setdefault(section, row.video)) != row.video:
            videos[section] = completed(known, row.video)
        comment = row.comment
        identifier = None if comment.id is None else str(comment.id)
        yield Parked(section, row.thread, comment.likes, _encode(comment), _encode(row), identifier)


def _windows(spool: Spool, videos: dict[int, Video], sensitivity: Sensitivity) -> Iterator[_Window]:
    for section, video in videos.items():
        liked = spool.most_liked(section, CONTEXT) if spool.sizes[section] > WINDOW else []
        for entries in spool.windows(section, WINDOW):
            yield _Window(entries, sorted(set(liked).difference(entries)), video, sensitivity)


def _tasks(windows: Iterable[_Window]) -> Iterator[list[_Window]]:
    """Small sections travel together."""
    task: list[_Window] = []
    size = 0
    for window in windows:
        task.append(window)
        size += len(window.entries)
        if size >= min(_ROWS_PER_TASK, WINDOW):
            yield task
            task, size = [], 0
    if task:
        yield task


def _judge(model: SharedModel, windows: list[_Window]) -> list[list[bytes]]:
    return [_judge_window(model.built(SpamJudge), window) for window in windows]


def _judge_window(judge: SpamJudge, window: _Window) -> list[bytes]:
    """A comment that was exported twice is judged once, or it would look like a bot's repeat of itself."""
    comments = [_comment(item) for _, item in window.entries]
    context = [_comment(item) for _, item in window.context]
    firsts = _first_positions(comments)
    judged = judge.judge(
        [comments[first] for first in dict.fromkeys(firsts)],
        window.video,
        context=[context[first] for first in dict.fromkeys(_first_positions(context))],
        sensitivity=window.sensitivity,
    )
    verdicts = dict(zip(dict.fromkeys(firsts), judged, strict=True))
    return [_encode((verdicts[first], first != position)) for position, first in enumerate(firsts)]


def _first_positions(comments: list[Comment]) -> list[int]:
    seen: dict[object, int] = {}
    return [
        position if each.id is None else seen.setdefault((each.id, each.author, each.text), position)
        for position, each in enumerate(comments)
    ]


def _overruled(overrule: Overrule, items: Sequence[bytes], results: list[bytes], video: Video) -> list[bytes]:
    verdicts, repeats = zip(*map(_result, results), strict=True)
    final = overrule(list(map(_comment, items)), list(verdicts), video)
    return list(map(_encode, zip(final, repeats, strict=True)))
