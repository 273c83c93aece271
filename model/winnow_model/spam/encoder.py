"""Run the transformer that knows spam by its manner, where n-grams know only the words they have met."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import regex
from numpy.typing import NDArray
from sentencepiece import SentencePieceProcessor

from winnow_model.onnx_graph import OnnxGraph
from winnow_model.text.folding import fold_all
from winnow_model.threads import map_in_threads

HEADS = ("spam_text", "scam_text", "generic_praise")
START, END = 1, 2

_OPENING, _ENDING = 24, 46  # Tokens read of a long text. A plug tends to come last.
# A link's path is noise, and would use up the tokens.
_LINK = regex.compile(r"https?://(?:www\.)?([^/ ]+)\S*")
_REPEATS = regex.compile(r"(\W)\1{3,}")
_STANDS_ALONE = regex.compile(r"[\p{P}\p{S}\p{Han}]")
_REMEMBERED = 4096  # Scores, since a page sends the same context again and again.


def tokenise(pieces: SentencePieceProcessor, texts: Sequence[str]) -> list[list[int]]:
    tokenised = []
    for text in fold_all(texts).texts:
        text = _REPEATS.sub(r"\1\1\1", _LINK.sub(r"http \1", text))
        tokens = pieces.encode(_STANDS_ALONE.sub(r" \g<0> ", text))
        del tokens[_OPENING:-_ENDING]
        tokenised.append([START, *tokens, END])
    return tokenised


class Encoder:
    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self.arrays = arrays
        self._pieces = SentencePieceProcessor(model_proto=arrays["tokeniser"].tobytes())
        self._graph = OnnxGraph(arrays["graph"])
        self._recent: dict[int, NDArray[np.float32]] = {}  # By a text's hash, so that no text is kept.

    def score(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """A row of log-odds for each text, with a column for each of the `HEADS`."""
        if len(self._recent) > _REMEMBERED:
            self._recent = {}
        recent = self._recent
        if new := [text for text in dict.fromkeys(texts) if hash(text) not in recent]:
            scores = map_in_threads(self._run, tokenise(self._pieces, new))
            recent.update(zip(map(hash, new), scores, strict=True))
        return np.array([recent[hash(text)] for text in texts])

    def _run(self, tokens: list[int]) -> NDArray[np.float32]:
        return self._graph.run(self.arrays["vectors"][tokens] * self.arrays["vector_scales"][tokens])
