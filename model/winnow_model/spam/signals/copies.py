"""Copies and near copies: which comment is the original, and what sort of repetition it is."""

from collections import Counter

import numpy as np

from winnow_model.spam.section import Section, published_seconds
from winnow_model.spam.signals.signal import BACKGROUND, Columns, Signal

SIGNALS = {
    "copy_length": Signal("copy"),
    "copy_likes_behind": Signal("copy"),
    "copy_verbatim": Signal("copy"),
    "copy_added_emoji": Signal("copy"),
    "copy_name_gap": Signal("copy"),  # How much more like a bot's its name is than the original's.
    "same_text_authors": BACKGROUND,
    "same_text_bot_names": Signal("script"),
    "self_repeats": Signal("repeats"),
}


def measure(section: Section) -> Columns:
    """Also notes each copy's original in the section."""
    columns = dict(zip(SIGNALS, np.zeros((len(SIGNALS), len(section.comments))), strict=True))
    for group in section.near_copies:
        posts = Counter(section.authors[group].tolist())
        columns["same_text_authors"][group] = len(posts) - 1
        columns["self_repeats"][group] = [posts[author] - 1 for author in section.authors[group].tolist()]
        if len(posts) > 1:
            columns["same_text_bot_names"][group] = np.exp(section.columns["bot_name"][group]).mean()
            _compare_with_original(section, group, columns)
    return columns


def _compare_with_original(section: Section, group: list[int], columns: Columns) -> None:
    first = _original(section, group)
    original, emoji, bot_name = section.comments[first], section.columns["emoji"], section.columns["bot_name"]
    for row in group:
        # Repeating words within their own thread is quoting them.
        if section.authors[row] == section.authors[first] or section.threads[row] == section.threads[first]:
            continue
        section.originals[row] = first
        copy = section.comments[row]
        columns["copy_length"][row] = len(section.letters[row])
        columns["copy_likes_behind"][row] = max(section.log_likes[first] - section.log_likes[row], 0)
        columns["copy_verbatim"][row] = original.text.strip() in copy.text
        columns["copy_added_emoji"][row] = max(emoji[row] - emoji[first], 0)
        columns["copy_name_gap"][row] = max(bot_name[row] - bot_name[first], 0)


def _original(section: Section, group: list[int]) -> int:
    """The earliest, else the most liked, else the first. Bots buy likes, so an advertising name is last."""
    times = {row: published_seconds(section.comments[row].published) for row in group}
    all_dated = None not in times.values()
    return min(
        group,
        key=lambda row: (
            section.columns["advert_name"][row] > 0,
            times[row] if all_dated else 0,
            -section.log_likes[row],
        ),
    )
