"""Hashes of what training met under many videos: everyday words, and the scripts that spammers reuse."""

import zlib
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from winnow_model.text.ngrams import Hashes, bucket_of

WORD_BITS = 21
_SCRIPT_LETTERS = 60  # Copies of a script often end differently.


def script_hash(letters: str) -> int:
    return zlib.crc32(letters[:_SCRIPT_LETTERS].encode())


@dataclass
class Lexicon:
    """`stock_lines` are scripts that a real person might also write, so they prove nothing alone."""

    words: NDArray[np.bool_] = field(default_factory=lambda: np.zeros(2**WORD_BITS, np.bool_))
    scripts: frozenset[int] = frozenset()
    stock_lines: frozenset[int] = frozenset()

    def knows(self, words: Hashes) -> NDArray[np.bool_]:
        return self.words.take(bucket_of(words, WORD_BITS))

    def match(self, letters: list[str]) -> dict[str, NDArray[np.bool_]]:
        hashes = list(map(script_hash, letters))
        return {
            "known_script": np.array([each in self.scripts for each in hashes]),
            "known_stock_line": np.array([each in self.stock_lines for each in hashes]),
        }
