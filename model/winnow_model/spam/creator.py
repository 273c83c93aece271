"""Who the creator is, and whose name imitates theirs."""

import re
from collections.abc import Sequence

import numpy as np
from rapidfuzz import fuzz, process

from winnow_model.schema import Comment, Video
from winnow_model.spam.cues import Columns
from winnow_model.spam.folding import fold_all

_SAME_SHAPE = str.maketrans("i10354", "lloesa")
_DEFAULT_SUFFIX = re.compile(r"-[a-z0-9]{2,5}$")  # What YouTube appends to a handle that is taken.
_SHORTEST_TELLING_NAME = 5  # A shorter name turns up inside others by chance.
_LONGEST_NAME = 100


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
    """How close each name is to the creator's, as a whole and in part, from 0 to 100."""
    channel_names = [name[:_LONGEST_NAME] for name in (video.creator, video.creator_name) if name]
    whole, part = np.zeros((2, len(comments)))
    names = [name.translate(_SAME_SHAPE) for name in plain_names]
    lengths = np.array([len(name) for name in names])
    for channel in set(fold_all(channel_names).letters.texts if channel_names else ()):
        channel = channel.translate(_SAME_SHAPE)
        if channel:
            whole = np.maximum(whole, process.cdist([channel], names, scorer=fuzz.ratio, score_cutoff=70)[0])
        if len(channel) >= _SHORTEST_TELLING_NAME:
            found = process.cdist([channel], names, scorer=fuzz.partial_ratio, score_cutoff=80)[0]
            part = np.maximum(part, found * (lengths >= len(channel) - 1))
    for row in np.flatnonzero(part):
        suffix = _DEFAULT_SUFFIX.search(comments[row].author or "")
        if suffix and lengths[row] - len(suffix[0]) < max(map(len, channel_names)):
            whole[row] = max(whole[row], part[row] - 5)
    # Without a handle to compare, a name like the channel's may well be the creator's own handle.
    knows_handle = (video.creator or "").startswith("@")
    is_stranger = np.array([knows_handle or comment.by_creator is False for comment in comments])
    return {
        "creator_likeness": whole * is_stranger,
        "creator_in_name": part * is_stranger,
        "creator_perhaps": np.maximum(whole, part),
    }


def _bare(name: str) -> str:
    return name.casefold().replace(" ", "").removeprefix("@")
