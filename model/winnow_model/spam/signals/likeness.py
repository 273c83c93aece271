"""Whose name imitates the creator's."""

import re
from functools import lru_cache

import numpy as np
from rapidfuzz import fuzz, process
from rapidfuzz.distance import Levenshtein

from winnow_model.spam.own_words import LONGEST_NAME, name_of
from winnow_model.spam.section import Section
from winnow_model.spam.signals.signal import Columns, Signal
from winnow_model.text.folding import fold_all

SIGNALS = {
    "creator_likeness": Signal("imitates_creator"),
    "creator_in_name": Signal("imitates_creator"),
    "creator_perhaps": Signal("imitates_creator"),
}

_SAME_SHAPE = str.maketrans("i10354", "lloesa")
# What YouTube appends to a handle that is taken, or a word that claims to be the real thing.
_PLAIN_ENDING = re.compile(r"-((?=[a-z]*\d)[a-z0-9]{3,5})$|(official|real|support|team)\W*$", re.IGNORECASE)
_MOST_SLIPS = 1  # Letters added, dropped or changed.
_SHORTEST_TELLING_NAME = 5  # A shorter name turns up inside others by chance.


def measure(section: Section) -> Columns:
    """Whose name holds the channel's, as a fan's may, and whose could be taken for it."""
    comments, video = section.comments, section.video
    names = [name.translate(_SAME_SHAPE) for name in section.name_letters]
    holds, passes_for = np.zeros((2, len(comments)))
    for channel in _telling_names(
        (video.creator or "")[:LONGEST_NAME], (video.creator_name or "")[:LONGEST_NAME]
    ):
        alike = process.cdist([channel], names, scorer=fuzz.partial_ratio, score_cutoff=80)[0]
        for row in np.flatnonzero(alike).tolist():
            if len(names[row]) < len(channel) - 1:
                continue
            holds[row] = 1
            ending = _PLAIN_ENDING.search(name_of(comments[row]))
            forms = names[row], names[row][: -len(ending[ending.lastindex or 0]) if ending else None]
            slips = min(Levenshtein.distance(channel, form) for form in forms)
            passes_for[row] = max(passes_for[row], _MOST_SLIPS + 1 - slips)
    # Without a handle to compare, a name like the channel's may well be the creator's own handle.
    knows_handle = (video.creator or "").startswith("@")
    is_stranger = np.array([knows_handle or comment.by_creator is False for comment in comments])
    return {
        "creator_likeness": passes_for * is_stranger,
        "creator_in_name": holds * is_stranger,
        "creator_perhaps": holds,
    }


@lru_cache(maxsize=64)
def _telling_names(*channel_names: str) -> frozenset[str]:
    names = fold_all(channel_names).letters.texts
    return frozenset(name.translate(_SAME_SHAPE) for name in names if len(name) >= _SHORTEST_TELLING_NAME)
