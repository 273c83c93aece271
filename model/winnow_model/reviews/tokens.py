"""Turn a review into subword tokens once, remembering which tokens belong to which clause."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate, chain
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from sentencepiece import SentencePieceProcessor

from winnow_model.reviews.segments import Outline

Tokens = NDArray[np.int32]

START, END = 1, 2
# Of a longer text, only both ends of each clause are kept, which bounds what one review can cost.
MOST_TOKENS = 2400
# Emoji that the pretrained vocabulary lacks are read as their nearest relatives.
STAND_INS = str.maketrans("’🤮🤢💩🗑🤬🤡🥱🥳", "'👎👎👎👎😡🙄😴🎉")
SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class Passage:
    """`starts` and `ends` are places in the tokens: of the whole text, each sentence, then each clause."""

    outline: Outline
    tokens: Tokens
    starts: NDArray[np.intp]
    ends: NDArray[np.intp]


def vocabulary_checksum(arrays: Mapping[str, NDArray[Any]]) -> int | None:
    return crc32(arrays["tokeniser"].data) if "tokeniser" in arrays else None


class Tokeniser:
    def __init__(self, model: NDArray[np.uint8]) -> None:
        self.checksum = crc32(model.data)
        self.pieces = SentencePieceProcessor(model_proto=model.tobytes())
        # A lone word-start mark says nothing, and scripts without spaces would get one in every clause.
        self._ignored = {self.pieces.piece_to_id("▁"), self.pieces.unk_id()}

    def encode(self, text: str) -> list[int]:
        tokens = self.pieces.encode(SURROGATE.sub(" ", text).lower().translate(STAND_INS))
        # A few characters expand into whole phrases when normalised.
        return [token for token in tokens if token not in self._ignored][: len(text)]

    def decode(self, tokens: Tokens) -> str:
        return str(self.pieces.decode(tokens.tolist()))

    def passage(self, outline: Outline) -> Passage:
        parts = [self.encode(outline.text[start:end]) for start, end in outline.clauses]
        if sum(map(len, parts)) > MOST_TOKENS:
            half = MOST_TOKENS // len(parts) // 2
            parts = [part[:half] + part[half:][-half:] for part in parts]
        tokens = np.fromiter(chain.from_iterable(parts), np.int32)
        clauses = [0, *accumulate(map(len, parts))]
        sentences = [clauses[first] for first in outline.first_clauses]
        starts = np.array([0, *sentences[:-1], *clauses[:-1]])
        ends = np.array([len(tokens), *sentences[1:], *clauses[1:]])
        return Passage(outline, tokens, starts, ends)


def opening_and_ending(length: int, limit: int) -> NDArray[np.intp]:
    """The positions to read when only `limit` tokens can be. Writers give their verdict at either end."""
    positions = np.arange(min(length, limit))
    positions[limit // 2 :] += max(length - limit, 0)
    return positions
