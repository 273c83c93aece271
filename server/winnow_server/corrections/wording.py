"""When two texts are near copies."""

from collections.abc import Hashable
from itertools import combinations
from typing import NamedTuple

import regex
from rapidfuzz import fuzz

from winnow_model.spam.folding import fold

WORD = regex.compile(r"\w+")
# Many people write the same short remark. Counted in bytes, as denser scripts say more per character.
DISTINCTIVE_BYTES = 28
SIMILARITY = 84
# Comparing is quadratic, so it stops here.
COMPARED_CHARACTERS = 1_000


class Wording(NamedTuple):
    """A text's bare letters, and anchors of which a near copy shares one. A short text has no anchors."""

    letters: str
    anchors: tuple[Hashable, ...]

    @classmethod
    def of(cls, text: str) -> "Wording":
        words = WORD.findall(fold(text))
        letters = "".join(words)
        if len(letters.encode()) < DISTINCTIVE_BYTES:
            return cls(letters or text, ())
        longest = sorted(sorted(words, key=len)[-4:])
        return cls(letters, (letters, letters[:10], letters[-10:], *combinations(longest, 2)))

    def resembles(self, other: "Wording") -> bool:
        mine, theirs = self.letters[:COMPARED_CHARACTERS], other.letters[:COMPARED_CHARACTERS]
        return fuzz.ratio(mine, theirs, score_cutoff=SIMILARITY) > 0
