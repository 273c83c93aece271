"""Find the part of a long comment that decides, since filler around a scam would water its score down."""

import re
from itertools import pairwise

from winnow_model.spam.heads import Heads
from winnow_model.text.folding import fold_all
from winnow_model.text.ngrams import text_bags

_LONG = 600  # Characters.
_OPENING, _ENDING = 1500, 500
# A sentence, or a stretch of a text that has no stops.
_PIECE = re.compile(r".{30,140}?(?:[.!?。] |$)|.{1,100}(?: |$)|.{1,100}")
_BLATANT = 4.0  # Log-odds of spam from which a passage speaks for the whole comment.


def telling_part(text: str, heads: Heads) -> str:
    """Its most blatant passage, if it has one, and otherwise its opening and its ending."""
    if len(text) <= _LONG:
        return text
    candidates = [opening_and_ending(text), *map("".join, pairwise(_PIECE.findall(text)))]
    scores = heads.score(text_bags(fold_all(candidates)), "kind")["spam_text"]
    return candidates[scores.argmax()].strip() if scores.max() > _BLATANT else candidates[0]


def opening_and_ending(text: str) -> str:
    return text if len(text) <= _OPENING + _ENDING else f"{text[:_OPENING]} {text[-_ENDING:]}"
