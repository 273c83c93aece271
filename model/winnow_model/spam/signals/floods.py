"""Floods: many accounts work one name, often an invented one, into different sentences."""

import numpy as np

from winnow_model.odds import sigmoid
from winnow_model.spam.groups import Values, total
from winnow_model.spam.section import Section
from winnow_model.spam.signals.signal import BACKGROUND, Columns, Signal
from winnow_model.text.folding import fold_all
from winnow_model.text.ngrams import Grams, find_words
from winnow_model.text.spans import changes

SIGNALS = {
    # Each is a mean over the other comments that use the word.
    "shared_name": Signal("burst"),
    "shared_unknown_word": Signal("burst"),
    "shared_unknown_word_bot_names": Signal("burst"),
    "shared_unknown_word_uses": BACKGROUND,
    "unknown_words": BACKGROUND,
}


def measure(section: Section) -> Columns:
    size, columns = len(section.comments), section.columns
    names, unknown = _Uses(section.capitalised, size), _Uses(_outside_title(section), size)
    return {
        "shared_name": names.mean_of_others(section.chances("spam_text")),
        "shared_unknown_word": unknown.mean_of_others(section.leanings("spam_text")),
        "shared_unknown_word_bot_names": unknown.mean_of_others(sigmoid(columns["bot_name"])),
        "shared_unknown_word_uses": unknown.peak(unknown.counts - 1),
        "unknown_words": np.bincount(unknown.rows, minlength=size),
    }


def _outside_title(section: Section) -> Grams:
    """A word of the title is the video's subject, however rare it is."""
    rows, hashes = section.unknown
    if not (len(rows) and section.video.title):
        return rows, hashes
    outside = ~np.isin(hashes, find_words(fold_all([section.video.title])).hashes, kind="sort")
    return rows[outside], hashes[outside]


class _Uses:
    """An entry for each word in each comment that has it."""

    def __init__(self, words: Grams, comments: int) -> None:
        rows, hashes = words
        pairs = np.sort(hashes.astype(np.int64) << 32 | rows)
        pairs = pairs[changes(pairs)]
        self.rows, self._words = pairs & 0xFFFFFFFF, changes(pairs >> 32).cumsum()
        self.counts = total(self._words)
        self._comments = comments

    def mean_of_others(self, values: Values) -> Values:
        own = values[self.rows]
        # Dividing by one more than the others' number keeps a single other comment from counting in full.
        return self.peak((total(self._words, own) - own) / self.counts)

    def peak(self, values: Values) -> Values:
        """For each comment, the highest value among its words."""
        peaks = np.zeros(self._comments)
        np.maximum.at(peaks, self.rows, values)
        return peaks
