"""When a comment's text is a near copy of a corrected one."""

from collections.abc import Hashable, Sequence
from functools import partial
from itertools import combinations
from typing import NamedTuple

from winnow_model.text.folding import fold_all
from winnow_model.text.near_copies import Matcher, ends

# Many people write the same short remark. Counted in bytes, as denser scripts say more per character.
DISTINCTIVE_BYTES = 28
FOLDED_CHARACTERS = 1_000
# The anchors are shorter than within a section, since few texts are corrected and so few are compared.
CORRECTED = Matcher[str](partial(ends, size=10), similarity=84)


class Wording(NamedTuple):
    """A text's bare letters, and anchors of which a near copy shares one. A short text has no anchors."""

    letters: str
    anchors: tuple[Hashable, ...]

    def resembles(self, other: "Wording") -> bool:
        return CORRECTED.alike(self.letters, other.letters)


def wordings(texts: Sequence[str]) -> list[Wording]:
    if not texts:
        return []
    folded = fold_all([text[:FOLDED_CHARACTERS] for text in texts])
    return list(map(_wording, folded.texts, folded.letters.texts))


def _wording(folded: str, letters: str) -> Wording:
    if len(letters.encode()) < DISTINCTIVE_BYTES:
        return Wording(letters or folded, ())
    # An edit at both ends still leaves two of the longest words.
    longest = sorted(sorted(folded.split(), key=len)[-4:])
    return Wording(letters, (letters, *CORRECTED.anchors(letters), *combinations(longest, 2)))
