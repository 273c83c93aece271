"""The shipped model. Two quick readers take every review; a transformer joins them where in doubt."""

import os
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
from numpy.typing import NDArray

from winnow_model.model_file import ModelFile
from winnow_model.reviews.linear import NgramModel
from winnow_model.reviews.network import Network
from winnow_model.reviews.scorer import Floats, Reading, blank_reading
from winnow_model.reviews.segments import Outline
from winnow_model.reviews.tokens import Passage, Tokeniser, opening_and_ending

ENCODER_TOKENS = 128
# At this many tokens, the weights for short texts and those for long ones count equally.
MIDDLING_LENGTH = 40
# Sentences tend to agree with their review, so it sways each by up to this much, in log-odds.
CONTEXT_PULL = 0.5
THREADS = min(os.cpu_count() or 1, 4)


class Readers:
    """Each method returns evidence, in log-odds, with one row for each span of the passage."""

    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self.tokeniser = Tokeniser(arrays["tokeniser"])
        self._ngrams = NgramModel(arrays)
        self._skimmer = Network(arrays, "skimmer")
        self._encoder = Network(arrays, "encoder")

    def skim(self, passage: Passage) -> Floats:
        evidence = np.ones((len(passage.starts), 7))  # The last column stays 1, for the blend's bias.
        evidence[:, :2] = self._ngrams.score(passage)
        evidence[:, 2:6] = self._skimmer.score(passage.tokens, passage.starts, passage.ends)
        return evidence

    def study(self, passage: Passage) -> tuple[Floats, NDArray[np.bool_]]:
        """Also says which spans the encoder has seen enough of."""
        places = opening_and_ending(len(passage.tokens), ENCODER_TOKENS)
        starts, ends = places.searchsorted(passage.starts), places.searchsorted(passage.ends)
        covered = ends - starts == passage.ends - passage.starts
        covered[0] = True
        return self._encoder.score(passage.tokens[places], starts, ends), covered


def by_length(evidence: Floats, lengths: NDArray[np.intp]) -> Floats:
    """The evidence twice, faded in and out with length: n-grams earn more trust the longer a text is."""
    long = (lengths / (lengths + MIDDLING_LENGTH))[:, None]
    return np.concatenate([evidence * (1 - long), evidence * long], axis=1)


class Cascade:
    def __init__(self, model: ModelFile) -> None:
        self._readers = Readers(model.arrays)
        self._quick_blend, self._full_blend = model.arrays["quick_blend"], model.arrays["full_blend"]
        self._doubt = model.settings["doubt"]

    def read(self, outlines: Sequence[Outline]) -> list[Reading]:
        passages = [self._readers.tokeniser.passage(outline) for outline in outlines]
        with ThreadPoolExecutor(THREADS) as pool:
            return list(pool.map(self._read, passages))

    def _read(self, passage: Passage) -> Reading:
        if not len(passage.tokens):
            return blank_reading(passage.outline)
        lengths = passage.ends - passage.starts
        skimmed = self._readers.skim(passage)
        log_odds = by_length(skimmed, lengths) @ self._quick_blend
        if abs(log_odds[0, 0]) < self._doubt:
            studied, covered = self._readers.study(passage)
            evidence = by_length(np.concatenate([skimmed, studied], axis=1), lengths)
            log_odds[covered] = (evidence @ self._full_blend)[covered]
        log_odds[1:, 0] += CONTEXT_PULL * np.tanh(log_odds[0, 0] / 2)
        return Reading.from_log_odds(passage.outline, log_odds)


load_scorer = Cascade
