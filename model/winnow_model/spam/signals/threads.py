"""What the rest of its thread says about a comment. In a staged chain, several accounts sound off."""

import numpy as np

from winnow_model.odds import sigmoid
from winnow_model.spam.groups import peak_of_others, total
from winnow_model.spam.section import Section
from winnow_model.spam.signals.signal import BACKGROUND, Columns, Signal
from winnow_model.text.spans import changes

SIGNALS = {
    "thread_scam_total": Signal("chain"),
    "thread_scam_mean": Signal("chain"),
    "thread_scam_peak": Signal("chain"),
    "opener_scam": Signal("chain"),
    "scam_before": Signal("chain"),
    "scam_after": Signal("chain"),
    "is_reply": BACKGROUND,
    "answers_question": BACKGROUND,
    "requested_link": Signal(None, -1),
}


def measure(section: Section) -> Columns:
    threads, authors, is_reply, columns = section.threads, section.authors, section.is_reply, section.columns
    # A bot that answers every thread under an advert of a name does not make those threads chains.
    scam = section.chances("scam_text") * sigmoid(-columns["advert_name"])
    speakers = np.unique(threads * len(threads) + authors, return_inverse=True)[1]
    others = total(threads) - total(speakers)
    others_scam = total(threads, scam) - total(speakers, scam)

    order = section.order[np.argsort(threads[section.order], kind="stable")]
    adjacent = (~changes(threads[order]) & changes(authors[order]))[1:]
    before, after = np.zeros((2, len(threads)))
    before[order[1:]] = scam[order[:-1]] * adjacent
    after[order[:-1]] = scam[order[1:]] * adjacent
    answers_question = is_reply & (columns["questions"][threads] > 0)
    return {
        "thread_scam_total": others_scam,
        "thread_scam_mean": others_scam / np.maximum(others, 1),
        "thread_scam_peak": peak_of_others(threads, scam),
        "opener_scam": scam[threads] * (is_reply & ~is_reply[threads]),
        "scam_before": before,
        "scam_after": after,
        "is_reply": is_reply,
        "answers_question": answers_question,
        "requested_link": answers_question & columns["link"],
    }
