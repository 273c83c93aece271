"""Floods: many accounts work one name, often an invented one, into different sentences."""

import numpy as np

from winnow_model.spam.groups import Values, total
from winnow_model.spam.section import Section
from winnow_model.spam.signals.signal import BACKGROUND, Columns, Signal
from winnow_model.text.folding import fold_all
from winnow_model.text.ngrams import Grams, Hashes, find_words
from winnow_model.text.spans import Indexes, changes

SIGNALS = {
    # These two say how much the other comments that use the word read as spam.
    "shared_name": Signal("burst"),
    "shared_unknown_word": Signal("burst"),
    "shared_unknown_word_uses": BACKGROUND,
    "unknown_words": BACKGROUND,
}


def measure(section: Section) -> Columns:
    size, words = len(section.comments), section.words
    names = _Uses(words.rows[words.capitalised], words.hashes[words.capitalised], size)
    unknown = _Uses(*_unknown_words(section), size)
    return {
        "shared_name": names.mean_of_others(section.chances("spam_text")),
        "shared_unknown_word": unknown.mean_of_others(section.leanings("spam_text")),
        "shared_unknown_word_uses": unknown.peak(unknown.others),
        "unknown_words": np.bincount(unknown.rows, minlength=size),
    }


def _unknown_words(section: Section) -> Grams:
    """Words that are not in everyday use. A word of the title is the video's subject, however rare it is."""
    words = section.words
    chosen = np.flatnonzero(words.long_and_latin & ~section.lexicon.knows(words.hashes))
    if len(chosen) and section.video.title:
        title = find_words(fold_all([section.video.title]))
        chosen = chosen[~np.isin(words.hashes[chosen], title.hashes, kind="sort")]
    return words.rows[chosen], words.hashes[chosen]


class _Uses:
    """An entry for each word in each comment that has it."""

    def __init__(self, rows: Indexes, hashes: Hashes, comments: int) -> None:
        pairs = np.sort(hashes.astype(np.int64) << 32 | rows)
        pairs = pairs[changes(pairs)]
        self.rows, self._words = pairs & 0xFFFFFFFF, changes(pairs >> 32).cumsum()
        self.others = total(self._words) - 1
        self._comments = comments

    def mean_of_others(self, values: Values) -> Values:
        """As if a harmless comment used the word too, so that one other does not count in full."""
        own = values[self.rows]
        return self.peak((total(self._words, own) - own) / (self.others + 1))

    def peak(self, values: Values) -> Values:
        """For each comment, the highest value among its words."""
        peaks = np.zeros(self._comments)
        np.maximum.at(peaks, self.rows, values)
        return peaks
