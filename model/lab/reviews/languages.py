"""The words and letters of each language, for `LanguageGuesser`."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lab.reviews.corpus import Row, group
from winnow_model.reviews.language import CHARACTERS, LETTER, WORD, hash_words
from winnow_model.text.languages import LANGUAGES

ROWS = 40_000
# Rarer words are mostly slips, or quotes from other languages. A small corpus needs all that it has.
LEAST_WORD_SHARE = 4e-6
LEAST_LETTER_SHARE = 1e-4


def count_languages(rows: Sequence[Row]) -> tuple[dict[str, Any], dict[str, NDArray[Any]]]:
    """Settings and arrays. The language with the most rows comes first."""
    by_language = group((row for row in rows if row.lang in LANGUAGES), lambda row: row.lang)
    codes = sorted(by_language, key=lambda code: -len(by_language[code]))
    hashes, letters = [], set()
    for own in map(by_language.__getitem__, codes):
        words = Counter(
            WORD.findall(" ".join(row.text[:CHARACTERS] for row in own[:: len(own) // ROWS + 1]).lower())
        )
        hashes.append(hash_words(_common(words, LEAST_WORD_SHARE)))
        letters.update(_common(Counter(LETTER.findall("".join(words.elements()))), LEAST_LETTER_SHARE))
    known = np.unique(np.concatenate(hashes))
    users = np.packbits(np.column_stack([np.isin(known, own) for own in hashes]), axis=1)
    return {"languages": codes, "letters": "".join(sorted(letters))}, {
        "word_hashes": known,
        "word_languages": users,
    }


def _common(counts: Counter[str], least_share: float) -> list[str]:
    least = least_share * counts.total()
    return [item for item, count in counts.items() if count >= least]
