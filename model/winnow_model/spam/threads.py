"""What the rest of a thread, and an author's other comments, say about a comment."""

from collections.abc import Hashable, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from winnow_model.schema import Comment
from winnow_model.spam.cues import Columns
from winnow_model.text.ngrams import Grams
from winnow_model.text.spans import Indexes, changes

Chances = NDArray[np.float64]


def number(keys: Iterable[Hashable | None]) -> Indexes:
    """Give equal keys the position of the first of them. A missing key equals no other."""
    first: dict[Hashable, int] = {}
    return np.array([row if key is None else first.setdefault(key, row) for row, key in enumerate(keys)])


def find_threads(comments: Sequence[Comment]) -> Indexes:
    """For each comment, the position of its thread's opener, or of its first reply if that is missing."""
    positions = {str(comment.id): row for row, comment in enumerate(comments) if comment.id is not None}
    parents = np.array(
        [
            positions.setdefault(str(comment.parent_id), row) if comment.parent_id else row
            for row, comment in enumerate(comments)
        ]
    )
    for _ in range(len(comments).bit_length()):  # Each step doubles the reach, and cycles cannot trap it.
        parents = parents[parents]
    return parents


def thread_signals(threads: Indexes, authors: Indexes, is_reply: NDArray[np.bool_], scam: Chances) -> Columns:
    """A staged chain shows as several accounts that each sound a little like a scam."""
    size = len(threads)
    voices = np.unique(threads * size + authors, return_inverse=True)[1]
    others = _total(threads) - _total(voices)
    others_scam = _total(threads, scam) - _total(voices, scam)

    order = np.argsort(threads, kind="stable")
    adjacent = (~changes(threads[order]) & changes(authors[order]))[1:]
    before, after = np.zeros((2, size))
    before[order[1:]] = scam[order[:-1]] * adjacent
    after[order[:-1]] = scam[order[1:]] * adjacent
    return {
        "is_reply": is_reply,
        "thread_scam_total": others_scam,
        "thread_scam_mean": others_scam / np.maximum(others, 1),
        "thread_scam_peak": _peak_of_others(threads, scam),
        "opener_scam": scam[threads] * (is_reply & ~is_reply[threads]),
        "scam_before": before,
        "scam_after": after,
    }


def author_signals(threads: Indexes, authors: Indexes, pitch: Chances) -> Columns:
    others = _total(authors) - 1
    first_in_thread = np.zeros(len(threads))
    first_in_thread[np.unique(threads * len(threads) + authors, return_index=True)[1]] = 1
    return {
        "author_threads": _total(authors, first_in_thread),
        "author_pitch_mean": (_total(authors, pitch) - pitch) / np.maximum(others, 1),
        "author_pitch_peak": _peak_of_others(authors, pitch),
    }


def shared_name_signal(capitalised: Grams, pitch: Chances) -> Columns:
    """A burst of praise for one coin or adviser: the other comments that use a name are pitches too."""
    rows, hashes = capitalised
    pairs = np.sort(hashes.astype(np.int64) << 32 | rows)
    pairs = pairs[changes(pairs)]
    rows, words = pairs & 0xFFFFFFFF, changes(pairs >> 32).cumsum()
    # Dividing by one more than the others' number keeps a single other comment from counting in full.
    others_pitch = (_total(words, pitch[rows]) - pitch[rows]) / _total(words)
    peaks = np.zeros(len(pitch))
    np.maximum.at(peaks, rows, others_pitch)
    return {"shared_name": peaks}


def _total(groups: Indexes, values: Chances | None = None) -> Chances:
    """The sum over each item's group, or without values the group's size."""
    totals: Chances = np.bincount(groups, values).astype(np.float64)[groups]
    return totals


def _peak_of_others(groups: Indexes, values: Chances) -> Chances:
    """The highest value in each item's group, leaving the item itself out."""
    order = np.lexsort((-values, groups))
    leads = changes(groups[order])
    leaders, followers = order[leads], order[~leads]
    best, second = np.zeros((2, len(values)))
    best[groups[leaders]] = values[leaders]
    np.maximum.at(second, groups[followers], values[followers])
    peaks: Chances = best[groups]
    peaks[leaders] = second[groups[leaders]]
    return peaks
