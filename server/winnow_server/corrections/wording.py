"""When two texts are near copies."""

from collections.abc import Hashable, Sequence
from itertools import combinations
from typing import NamedTuple

from rapidfuzz import fuzz

from winnow_model.text.folding import fold_all

# Many people write the same short remark. Counted in bytes, as denser scripts say more per character.
DISTINCTIVE_BYTES = 28
SIMILARITY = 84
# Comparing is quadratic, so it stops here.
COMPARED_CHARACTERS = 1_000


class Wording(NamedTuple):
    """A text's bare letters, and anchors of which a near copy shares one. A short text has no anchors."""

    letters: str
    anchors: tuple[Hashable, ...]

    def resembles(self, other: "Wording") -> bool:
        return fuzz.ratio(self.letters, other.letters, score_cutoff=SIMILARITY) > 0


def wordings(texts: Sequence[str]) -> list[Wording]:
    if not texts:
        return []
    folded = fold_all([text[:COMPARED_CHARACTERS] for text in texts])
    return list(map(_wording, folded.texts, folded.letters.texts))


def _wording(folded: str, letters: str) -> Wording:
    if len(letters.encode()) < DISTINCTIVE_BYTES:
        return Wording(letters or folded, ())
    # An edit at both ends still leaves two of the longest words.
    longest = sorted(sorted(folded.split(), key=len)[-4:])
    return Wording(letters, (letters, letters[:10], letters[-10:], *combinations(longest, 2)))
