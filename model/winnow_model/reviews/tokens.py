"""Turn a review into subword tokens once, remembering which tokens belong to which clause."""

import re
from dataclasses import dataclass
from itertools import accumulate, chain

import numpy as np
from numpy.typing import NDArray
from sentencepiece import SentencePieceProcessor

from winnow_model.reviews.segments import Outline, Span

Tokens = NDArray[np.int32]

# Emoji that the pretrained vocabulary lacks are read as their nearest relatives.
STAND_INS = str.maketrans("’🤮🤢💩🗑🤬🤡🥱🥳", "'👎👎👎👎😡🙄😴🎉")
SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class Passage:
    """Clause `i` is the characters `clauses[i]` and the tokens from `edges[i]` up to `edges[i + 1]`."""

    tokens: Tokens
    clauses: list[Span]
    edges: list[int]


class Tokeniser:
    def __init__(self, model: NDArray[np.uint8]) -> None:
        self.pieces = SentencePieceProcessor(model_proto=model.tobytes())
        # A lone word-start mark says nothing, and scripts without spaces would get one in every clause.
        self._ignored = {self.pieces.piece_to_id("▁"), self.pieces.unk_id()}

    def encode(self, text: str) -> list[int]:
        tokens = self.pieces.encode(SURROGATE.sub(" ", text).lower().translate(STAND_INS))
        return [token for token in tokens if token not in self._ignored]

    def passage(self, outline: Outline) -> Passage:
        parts = [self.encode(outline.text[start:end]) for start, end in outline.clauses]
        tokens = np.fromiter(chain.from_iterable(parts), np.int32)
        return Passage(tokens, outline.clauses, [0, *accumulate(map(len, parts))])


def opening_and_ending(length: int, limit: int) -> NDArray[np.intp]:
    """The positions to read when only `limit` tokens can be. Writers give their verdict at either end."""
    positions = np.arange(min(length, limit))
    positions[limit // 2 :] += max(length - limit, 0)
    return positions


def part_spans(outline: Outline, passage: Passage) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Where each sentence, and then each clause, starts and ends in the tokens."""
    sentences = [passage.edges[clause] for clause in outline.first_clauses]
    starts, ends = sentences[:-1] + passage.edges[:-1], sentences[1:] + passage.edges[1:]
    return np.array(starts, np.intp), np.array(ends, np.intp)
