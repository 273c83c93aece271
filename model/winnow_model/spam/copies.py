"""Copies and near copies: which comment is the original, and what sort of repetition it is."""

import math
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime

import numpy as np

from winnow_model.schema import Comment
from winnow_model.spam.cues import Columns
from winnow_model.spam.wording import Reading
from winnow_model.text import near_copies
from winnow_model.text.spans import Indexes

_SIGNALS = (
    "copy_length",
    "copy_likes_behind",
    "copy_verbatim",
    "copy_added_emoji",
    "copy_name_gap",
    "same_text_authors",
    "same_text_botlike",
    "self_repeats",
)


def copy_signals(
    comments: Sequence[Comment], reading: Reading, threads: Indexes, authors: Indexes
) -> tuple[Columns, dict[int, int]]:
    """The signals, and for each copy of someone else's comment the position of the original."""
    table = np.zeros((len(_SIGNALS), len(comments)))
    originals = {}
    for group in near_copies.COMMENTS.groups(reading.texts):
        lure, botlike, emoji = (reading.columns[key][group].tolist() for key in ("lure", "botlike", "emoji"))
        members = [comments[row] for row in group]
        first = _original(members, lure)
        original, original_row = members[first], group[first]
        posts = Counter(authors[group].tolist())
        ring = sum(map(math.exp, botlike)) / len(group) if len(posts) > 1 else 0  # The mean odds of a bot.
        for member, (row, comment) in enumerate(zip(group, members, strict=True)):
            table[5:, row] = len(posts) - 1, ring, posts[authors[row]] - 1
            # Repeating words within their own thread is quoting them.
            if authors[row] != authors[original_row] and threads[row] != threads[original_row]:
                originals[row] = original_row
                table[:5, row] = (
                    len(reading.texts[row]),
                    max(_log_likes(original) - _log_likes(comment), 0),
                    original.text.strip() in comment.text,
                    max(emoji[member] - emoji[first], 0),
                    max(botlike[member] - botlike[first], 0),
                )
    return dict(zip(_SIGNALS, table, strict=True)), originals


def _original(comments: list[Comment], lure: list[float]) -> int:
    """The earliest, else the most liked, else the first. Bots buy likes, so a lure of a name ranks last."""
    times = [published_seconds(comment.published) for comment in comments]
    all_dated = None not in times
    return min(
        range(len(comments)),
        key=lambda row: (lure[row] > 0, times[row] if all_dated else 0, -_log_likes(comments[row])),
    )


def _log_likes(comment: Comment) -> float:
    return math.log1p(comment.likes) if comment.likes and 0 < comment.likes < math.inf else 0.0


def published_seconds(published: str | float | None) -> float | None:
    """Unix seconds, or None for what is not a date, such as "2 days ago"."""
    if not isinstance(published, str):
        return published
    try:
        moment = datetime.fromisoformat(published)
    except ValueError:
        return None
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
