"""How likely each word is to name something that people have opinions about."""

from collections.abc import Collection
from functools import cache
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from winnow_model.model_file import TRAINED, ModelFile
from winnow_model.reviews.topics.words import variant_key

PATH = TRAINED / "sentiment-topics.joblib"


@cache
def filler_keys() -> frozenset[str]:
    """Nouns that say nothing as a topic."""
    lines = (Path(__file__).parent / "filler.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(variant_key(word) for line in lines if not line.startswith("#") for word in line.split())


def hash_words(words: Collection[str]) -> NDArray[np.uint32]:
    return np.fromiter(map(crc32, map(str.encode, words)), np.uint32, len(words))


class Lexicon:
    def __init__(self, path: Path = PATH) -> None:
        arrays = ModelFile.load("sentiment", path).arrays
        self._hashes, self._percentages = arrays["hashes"], arrays["percentages"]

    def look_up(self, words: Collection[str]) -> dict[str, float]:
        """A score from 0 to 1 for each word that is known."""
        hashes = hash_words(words)
        places = self._hashes.searchsorted(hashes).clip(max=len(self._hashes) - 1)
        known = (self._hashes[places] == hashes).tolist()
        scores = (self._percentages[places] / 100).tolist()
        return {word: score for word, score, found in zip(words, scores, known, strict=True) if found}
