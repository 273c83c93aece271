"""What is said of a comment by its author's other comments."""

import numpy as np

from winnow_model.spam.groups import peak_of_others, total
from winnow_model.spam.section import Section
from winnow_model.spam.signals.signal import BACKGROUND, Columns, Signal

SIGNALS = {
    "author_spam_mean": Signal("author"),
    "author_spam_peak": Signal("author"),
    "author_threads": BACKGROUND,
}


def measure(section: Section) -> Columns:
    threads, authors, spam = section.threads, section.authors, section.chances("spam_text")
    first_in_thread = np.zeros(len(threads))
    first_in_thread[np.unique(threads * len(threads) + authors, return_index=True)[1]] = 1
    return {
        "author_spam_mean": (total(authors, spam) - spam) / np.maximum(total(authors) - 1, 1),
        "author_spam_peak": peak_of_others(authors, spam),
        "author_threads": total(authors, first_in_thread),
    }
