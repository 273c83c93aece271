"""What is said of a comment by its author's other comments, and by those that mention the same name."""

import numpy as np

from winnow_model.spam.groups import Values, peak_of_others, total
from winnow_model.spam.section import Section
from winnow_model.spam.signals.signal import BACKGROUND, Columns, Signal
from winnow_model.text.ngrams import Grams
from winnow_model.text.spans import changes

SIGNALS = {
    "author_spam_mean": Signal("author"),
    "author_spam_peak": Signal("author"),
    "author_threads": BACKGROUND,
    "shared_name": Signal("burst"),
}


def measure(section: Section) -> Columns:
    threads, authors, spam = section.threads, section.authors, section.chances("spam_text")
    first_in_thread = np.zeros(len(threads))
    first_in_thread[np.unique(threads * len(threads) + authors, return_index=True)[1]] = 1
    return {
        "author_spam_mean": (total(authors, spam) - spam) / np.maximum(total(authors) - 1, 1),
        "author_spam_peak": peak_of_others(authors, spam),
        "author_threads": total(authors, first_in_thread),
        "shared_name": _shared_name(section.capitalised, spam),
    }


def _shared_name(capitalised: Grams, spam: Values) -> Values:
    """A burst of praise for one coin or adviser: the other comments that use a name read as spam too."""
    rows, hashes = capitalised
    pairs = np.sort(hashes.astype(np.int64) << 32 | rows)
    pairs = pairs[changes(pairs)]
    rows, words = pairs & 0xFFFFFFFF, changes(pairs >> 32).cumsum()
    # Dividing by one more than the others' number keeps a single other comment from counting in full.
    others_spam = (total(words, spam[rows]) - spam[rows]) / total(words)
    peaks = np.zeros(len(spam))
    np.maximum.at(peaks, rows, others_spam)
    return peaks
