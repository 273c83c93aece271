"""What the linear heads, in log-odds, and the lexicon make of a comment's words and its author's name."""

import numpy as np

from winnow_model.spam.section import Section
from winnow_model.spam.signals.signal import BACKGROUND, Columns, Signal

SIGNALS = {
    "spam_text": Signal("wording"),  # Any spam that shows in the words.
    "scam_text": Signal("wording"),
    "advert_text": Signal("wording"),  # Spam of every other kind.
    "chain_reply": Signal("wording"),  # A reply that plays a part in a staged chain.
    "generic_praise": Signal("stock_line"),  # The harmless lines that bots post.
    "known_script": Signal("known_script"),
    "advert_name": Signal("name_lure"),
    "bot_name": Signal("name_pattern"),
    "has_name": BACKGROUND,
}
# Only the second stage has these.
ENCODER_SIGNALS = {
    "encoder_spam_text": Signal("wording"),
    "encoder_scam_text": Signal("wording"),
    "encoder_generic_praise": Signal("stock_line"),
}

_NOT_A_REPLY = -10.0
_ORDINARY_NAME = -5.0  # Lower log-odds than this say nothing more of a name, and nor does a missing one.


def measure(section: Section) -> Columns:
    scores = section.columns
    has_name = np.array([bool(comment.author) for comment in section.comments])
    names = {
        head: np.where(has_name, np.maximum(scores[head], _ORDINARY_NAME), _ORDINARY_NAME)
        for head in ("advert_name", "bot_name")
    }
    return names | {
        "has_name": has_name,
        "chain_reply": np.where(section.is_reply, scores["chain_reply"], _NOT_A_REPLY),
    }
