"""A comment section as the signals see it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from winnow_model.odds import sigmoid
from winnow_model.schema import Comment, Video
from winnow_model.spam.creator import is_creator
from winnow_model.spam.groups import Values, group_by
from winnow_model.spam.lexicon import Lexicon
from winnow_model.text import near_copies
from winnow_model.text.ngrams import Words
from winnow_model.text.spans import Indexes


@dataclass
class Section:
    """Each list and column has an entry for each comment."""

    comments: Sequence[Comment]
    video: Video
    texts: list[str]  # The author's own words.
    letters: list[str]  # The text, cut down to plain letters and digits.
    name_letters: list[str]
    words: Words
    lexicon: Lexicon
    columns: dict[str, NDArray[Any]]
    originals: dict[int, int] = field(default_factory=dict)  # From a copy's position to its original's.

    @cached_property
    def by_creator(self) -> NDArray[np.bool_]:
        return np.array([is_creator(comment, self.video) for comment in self.comments])

    @cached_property
    def is_reply(self) -> NDArray[np.bool_]:
        return np.array([bool(comment.parent_id) for comment in self.comments])

    @cached_property
    def threads(self) -> Indexes:
        return find_threads(self.comments)

    @cached_property
    def authors(self) -> Indexes:
        return group_by(comment.author or None for comment in self.comments)

    @cached_property
    def log_likes(self) -> Values:
        likes = np.array([comment.likes or 0 for comment in self.comments], float)
        return np.log1p(np.where((likes > 0) & (likes < np.inf), likes, 0))

    @cached_property
    def order(self) -> Indexes:
        """The rows by date, else by place on the page, else as given."""
        comments = self.comments
        times = [published_seconds(comment.published) for comment in comments]
        if None in times:
            times = [comment.position for comment in comments]
        if None in times:
            return np.arange(len(comments))
        # Ties are broken by content, so that the order of the rows does not matter.
        keys = [
            (time, bool(comment.parent_id), str(comment.id), comment.author or "", comment.text)
            for time, comment in zip(times, comments, strict=True)
        ]
        return np.array(sorted(range(len(keys)), key=keys.__getitem__))

    @cached_property
    def near_copies(self) -> list[list[int]]:
        """The positions of each group of texts that are nearly the same, in `order`."""
        order = self.order.tolist()
        groups = near_copies.COMMENTS.groups([self.letters[row] for row in order])
        return [[order[place] for place in group] for group in groups]

    def chances(self, head: str) -> Values:
        """A head's scores as chances. The creator's words cast no suspicion on others."""
        return sigmoid(self.columns[head]) * ~self.by_creator

    def leanings(self, head: str) -> Values:
        """Like `chances`, but flatter, so that many faint suspicions add up."""
        return sigmoid(self.columns[head] / 3) * ~self.by_creator

    def table(self, signals: Sequence[str]) -> NDArray[np.float32]:
        """A row for each comment, and a column for each of the signals."""
        return np.array([self.columns[name] for name in signals], np.float32).T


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


def published_seconds(published: str | float | None) -> float | None:
    """Unix seconds, or None for what is not a date, such as "2 days ago"."""
    if not isinstance(published, str):
        return published
    try:
        moment = datetime.fromisoformat(published)
    except ValueError:
        return None
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
