"""Which of the known languages a review is in, if any, by the words that each was seen to use."""

from collections.abc import Mapping, Sequence
from typing import Any
from zlib import crc32

import numpy as np
import regex
from numpy.typing import NDArray

from winnow_model.model_file import ModelFile

# In these scripts each character stands for a word.
WIDE = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}"
WORD = regex.compile(rf"[{WIDE}]|[[\p{{L}}\p{{M}}]--[{WIDE}]]{{2,}}", regex.V1)
LETTER = regex.compile(rf"[\p{{L}}--[{WIDE}]]", regex.V1)
CHARACTERS = 300
KNOWN_SHARE = 0.35
# A shorter text may be all names or typos. Only foreign letters then show that its language is unknown.
FEWEST_WORDS = 5


def hash_words(words: Sequence[str]) -> NDArray[np.uint32]:
    return np.fromiter(map(crc32, map(str.encode, words)), np.uint32, len(words))


class LanguageGuesser:
    def __init__(self, model: ModelFile) -> None:
        self._codes: list[str] = model.settings["languages"]
        self._letters = set(model.settings["letters"])
        arrays: Mapping[str, NDArray[Any]] = model.arrays
        self._hashes, self._users = arrays["word_hashes"], arrays["word_languages"]

    def guess(self, text: str) -> str | None:
        """A tie goes to the language that is listed first."""
        opening = text[:CHARACTERS].lower()
        hashes = hash_words(WORD.findall(opening))
        places = self._hashes.searchsorted(hashes) % len(self._hashes)
        known = self._users[places[self._hashes[places] == hashes]]
        counts = np.unpackbits(known, axis=1, count=len(self._codes)).sum(0)
        if counts.max() < KNOWN_SHARE * len(hashes) and (
            len(hashes) >= FEWEST_WORDS or not self._letters.issuperset(LETTER.findall(opening))
        ):
            return None
        return self._codes[int(counts.argmax())]
