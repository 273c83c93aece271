"""Judge the comments of any number of videos, whatever order they come in."""

from collections.abc import Callable, Iterable, Iterator

import msgspec

from winnow_model.files import CommentRow
from winnow_model.model_file import ModelFile
from winnow_model.scanning.spool import Parked, Spool, temporary_spool
from winnow_model.scanning.windows import Overrule, Window, decode_result, judge_windows, overruled
from winnow_model.scanning.workers import Workers
from winnow_model.schema import Sensitivity, Verdict, Video

WINDOW = 5000  # As many as one request to the API may hold.
CONTEXT = 200  # Bots copy the best-liked comments, so every window of a larger section sees those.
_ROWS_PER_PROCESS = 5000
_ROWS_PER_TASK = 1000

Progress = Callable[[int, int], None]

_encode = msgspec.json.Encoder().encode
_row = msgspec.json.Decoder(CommentRow).decode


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
    workers = workers or Workers()
    videos: dict[int, Video] = {}
    unread = _parked(rows, videos)
    with temporary_spool() as spool:
        while spool.size < _ROWS_PER_PROCESS * workers.most_processes and spool.add(unread):
            pass  # Enough to know how many processes would repay starting.
        windows = (
            window
            for section in _finished_sections(spool, unread)
            for window in _windows(spool, section, videos[section], sensitivity)
        )
        done = 0
        for task, results in workers.map(
            judge_windows, model, _tasks(windows), spool.size // _ROWS_PER_PROCESS
        ):
            for window, own in zip(task, results, strict=True):
                final = overruled(overrule, window, own) if overrule else own
                spool.store(zip((position for position, _ in window.entries), final, strict=True))
                done += len(final)
            progress(min(done, spool.size), spool.size)
        for parked, result in spool.results():
            row = _row(parked)
            verdict, row.is_repeat = decode_result(result)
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


def _finished_sections(spool: Spool, unread: Iterator[Parked]) -> Iterator[int]:
    """Reads on. Most files give one video after another, so each can be judged while the next is read.

    Once a video comes back, it and all later ones wait for the end, and its earlier verdicts are replaced.
    """
    given, returned = 0, set[int]()
    while sections := spool.add(unread):
        returned |= {section for section in sections if section < given}
        if not returned and min(sections) > given:
            yield from range(given, min(sections))
            given = min(sections)
    yield from (*returned, *range(given, len(spool.sizes)))


def _windows(spool: Spool, section: int, video: Video, sensitivity: Sensitivity) -> Iterator[Window]:
    liked = spool.most_liked(section, CONTEXT) if spool.sizes[section] > WINDOW else []
    for entries in spool.windows(section, WINDOW):
        yield Window(entries, sorted(set(liked).difference(entries)), video, sensitivity)


def _tasks(windows: Iterable[Window]) -> Iterator[list[Window]]:
    """Small sections travel together."""
    task: list[Window] = []
    size = 0
    for window in windows:
        task.append(window)
        size += len(window.entries)
        if size >= min(_ROWS_PER_TASK, WINDOW):
            yield task
            task, size = [], 0
    if task:
        yield task
