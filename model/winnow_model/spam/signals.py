"""Every signal that the classifier sees, measured over a whole comment section."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from winnow_model.odds import sigmoid
from winnow_model.schema import KINDS, Comment, Kind, Video
from winnow_model.spam.copies import copy_signals
from winnow_model.spam.creator import is_creator, likeness_signals
from winnow_model.spam.cues import Columns
from winnow_model.spam.threads import author_signals, find_threads, number, shared_name_signal, thread_signals
from winnow_model.spam.wording import Heads, read


class Signal(NamedTuple):
    """`reason` is the code shown when it drives a verdict. More of it may only push in its `direction`."""

    reason: str | None
    direction: int = 1


BACKGROUND = Signal(None, 0)

SIGNALS = {
    "pitch": Signal("wording"),
    "scam": Signal("wording"),
    "plug": Signal("wording"),
    "prop": Signal("wording"),
    "bland": Signal("stock_line"),
    "tidy": Signal("stock_line"),
    "phone": Signal("phone"),
    "messenger": Signal("messenger"),
    "hidden_messenger": Signal("messenger"),
    "link": Signal("link"),
    "video_link": Signal("link"),
    "domain": Signal("link"),
    "wallet_phrase": Signal("wallet_phrase"),
    "styled": Signal("disguise"),
    "styled_digits": Signal("disguise"),
    "spelled_out": Signal("disguise"),
    "posing": Signal("disguise"),
    "lure": Signal("name_lure"),
    "name_lure_words": Signal("name_lure"),
    "name_posing": Signal("name_disguise"),
    "name_phone": Signal("name_contact"),
    "name_messenger": Signal("name_contact"),
    "name_domain": Signal("name_contact"),
    "name_styled": Signal("name_disguise"),
    "name_styled_digits": Signal("name_disguise"),
    "name_spelled_out": Signal("name_disguise"),
    "botlike": Signal("name_pattern"),
    "creator_likeness": Signal("imitates_creator"),
    "creator_in_name": Signal("imitates_creator"),
    "creator_perhaps": Signal("imitates_creator"),
    "copy_length": Signal("copy"),
    "copy_likes_behind": Signal("copy"),
    "copy_verbatim": Signal("copy"),
    "copy_added_emoji": Signal("copy"),
    "copy_name_gap": Signal("copy"),
    "same_text_botlike": Signal("script"),
    "self_repeats": Signal("repeats"),
    "author_pitch_mean": Signal("author"),
    "author_pitch_peak": Signal("author"),
    "thread_scam_total": Signal("chain"),
    "thread_scam_mean": Signal("chain"),
    "thread_scam_peak": Signal("chain"),
    "opener_scam": Signal("chain"),
    "scam_before": Signal("chain"),
    "scam_after": Signal("chain"),
    "shared_name": Signal("burst"),
    "large_sum": Signal("wording"),
    "brand": Signal("wording"),
    "answers_question": BACKGROUND,
    "questions": BACKGROUND,
    "capital_share": BACKGROUND,
    "warning": Signal(None, -1),
    "quotation": BACKGROUND,
    "same_text_authors": BACKGROUND,
    "author_threads": BACKGROUND,
    "styled_share": BACKGROUND,
    "is_reply": BACKGROUND,
    "length": BACKGROUND,
    "emoji": BACKGROUND,
}

_NO_REPLY = -10.0  # Log-odds that a top-level comment is a prop.
_ORDINARY_NAME = -5.0  # Lower log-odds than this say nothing more of a name, and nor does a missing one.


@dataclass
class Evidence:
    """`table` has a row per comment and a column per signal; `originals` maps a copy to what it copies."""

    table: NDArray[np.float32]
    by_creator: NDArray[np.bool_]
    originals: dict[int, int]
    columns: Columns

    def kinds(self, row: int) -> tuple[Kind, Kind]:
        """What sort of spam the comment would be by its text, and by its author's name."""
        by_text, by_name = (KINDS[self.columns[column][row]] for column in ("kind_by_text", "kind_by_name"))
        return by_text, "impersonation" if self.columns["creator_in_name"][row] else by_name


def gather(comments: Sequence[Comment], video: Video, text_heads: Heads, name_heads: Heads) -> Evidence:
    reading = read(comments, video, text_heads, name_heads)
    columns = reading.columns
    by_creator = np.array([is_creator(comment, video) for comment in comments])
    is_reply = np.array([bool(comment.parent_id) for comment in comments])
    has_name = np.array([bool(comment.author) for comment in comments])
    for head in "lure", "botlike":
        columns[head] = np.where(has_name, np.maximum(columns[head], _ORDINARY_NAME), _ORDINARY_NAME)

    columns["prop"] = np.where(is_reply, columns["prop"], _NO_REPLY)

    threads = find_threads(comments)
    authors = number(comment.author or None for comment in comments)
    pitch = sigmoid(columns["pitch"]) * ~by_creator
    # A bot that answers every thread under a lure of a name does not make those threads chains.
    chain_talk = sigmoid(columns["scam"]) * sigmoid(-columns["lure"]) * ~by_creator
    copies, originals = copy_signals(comments, reading, threads, authors)
    columns = (
        columns
        | copies
        | {"answers_question": is_reply & (columns["questions"][threads] > 0)}
        | shared_name_signal(reading.capitalised, pitch)
        | likeness_signals(comments, video, reading.names)
        | thread_signals(threads, authors, is_reply, chain_talk)
        | author_signals(threads, authors, pitch)
    )
    return Evidence(
        np.array([columns[name] for name in SIGNALS], np.float32).T, by_creator, originals, columns
    )
