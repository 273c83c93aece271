"""Judge one window: whole threads of a video, and a few more comments as context."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import msgspec

from winnow_model.scanning.shared_model import SharedModel
from winnow_model.scanning.spool import Entry
from winnow_model.schema import Comment, Sensitivity, Verdict, Video
from winnow_model.spam import SpamJudge

Overrule = Callable[[Sequence[Comment], list[Verdict], Video], list[Verdict]]

_encode = msgspec.json.Encoder().encode
_comment = msgspec.json.Decoder(Comment).decode
decode_result = msgspec.json.Decoder(tuple[Verdict, bool]).decode  # With whether the row is a repeat.


class Window(NamedTuple):
    entries: list[Entry]
    context: list[Entry]
    video: Video
    sensitivity: Sensitivity


def judge_windows(model: SharedModel, windows: list[Window]) -> list[list[bytes]]:
    return [_judge_window(model.built(SpamJudge), window) for window in windows]


def _judge_window(judge: SpamJudge, window: Window) -> list[bytes]:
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


def overruled(overrule: Overrule, window: Window, results: list[bytes]) -> list[bytes]:
    verdicts, repeats = zip(*map(decode_result, results), strict=True)
    final = overrule([_comment(item) for _, item in window.entries], list(verdicts), window.video)
    return list(map(_encode, zip(final, repeats, strict=True)))
