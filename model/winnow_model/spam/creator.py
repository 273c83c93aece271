"""Who the creator is, and whose name imitates theirs."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from rapidfuzz import fuzz, process
from rapidfuzz.distance import Levenshtein

from winnow_model.schema import Comment, Video
from winnow_model.spam.cues import Columns
from winnow_model.spam.own_words import LONGEST_NAME, name_of
from winnow_model.text.folding import fold_all

_SAME_SHAPE = str.maketrans("i10354", "lloesa")
# What YouTube appends to a handle that is taken, or a word that claims to be the real thing.
_PLAIN_ENDING = re.compile(r"-((?=[a-z]*\d)[a-z0-9]{3,5})$|(official|real|support|team)\W*$", re.IGNORECASE)
_MOST_SLIPS = 1  # Letters added, dropped or changed.
_SHORTEST_TELLING_NAME = 5  # A shorter name turns up inside others by chance.


def is_creator(comment: Comment, video: Video) -> bool:
    """A handle is unique, so it settles the matter. A display name does only if nothing says otherwise."""
    if comment.by_creator or not comment.author:
        return bool(comment.by_creator)
    author = comment.author.strip().casefold()
    if video.creator and video.creator.startswith("@") and author.startswith("@"):
        return author == video.creator.strip().casefold()
    if comment.by_creator is False:
        return False
    return any(name and _bare(name) == _bare(author) for name in (video.creator, video.creator_name))


def likeness_signals(comments: Sequence[Comment], video: Video, plain_names: list[str]) -> Columns:
    """Whose name holds the channel's, as a fan's may, and whose could be taken for it."""
    names = [name.translate(_SAME_SHAPE) for name in plain_names]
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


def _bare(name: str) -> str:
    return name.casefold().replace(" ", "").removeprefix("@")
