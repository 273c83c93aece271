"""Run the transformer that knows spam by its manner, where n-grams know only the words they have met."""

import os
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
import regex
from numpy.typing import NDArray
from sentencepiece import SentencePieceProcessor

HEADS = ("spam_text", "scam_text", "generic_praise")
MOST_TOKENS = 72

_START, _END = 1, 2
_UNREADABLE = regex.compile(r"[\p{Cs}\p{Cf}\ufe0f\u2800\u3164]+")
# A link's path is noise, and would use up the tokens.
_LINK_PATH = regex.compile(r"https?://(?:www\.)?([^/\s]+)\S*")
_REPEATS = regex.compile(r"(\W)\1{3,}")
_THREADS = min(os.cpu_count() or 1, 4)
_REMEMBERED = 4096  # Texts, since a page sends the same context again and again.


def tokenise(pieces: SentencePieceProcessor, text: str) -> list[int]:
    """Of a long text, the opening and the ending, which is where a plug tends to be."""
    tokens = pieces.encode(prepared(text))
    if len(tokens) > MOST_TOKENS:
        tokens = tokens[: MOST_TOKENS // 3] + tokens[MOST_TOKENS // 3 - MOST_TOKENS :]
    return [_START, *tokens, _END]


def prepared(text: str) -> str:
    return _REPEATS.sub(r"\1\1\1", _LINK_PATH.sub(r"https://\1", _UNREADABLE.sub("", text)))


class Encoder:
    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        import onnxruntime

        self.arrays = arrays
        self._pieces = SentencePieceProcessor(model_proto=arrays["tokeniser"].tobytes())
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(
            arrays["graph"].tobytes(), options, ["CPUExecutionProvider"]
        )
        self._scores: dict[int, NDArray[np.float32]] = {}

    def score(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """A row of log-odds for each text, with a column for each of the `HEADS`."""
        known = {text: self._scores.get(hash(text)) for text in texts}
        new = [text for text, scores in known.items() if scores is None]
        with ThreadPoolExecutor(_THREADS) as pool:
            known |= zip(new, (pool.map if len(new) > 1 else map)(self._run, new), strict=True)
        if len(self._scores) > _REMEMBERED:
            self._scores = {}
        self._scores |= {hash(text): known[text] for text in new}
        return np.array([known[text] for text in texts])

    def _run(self, text: str) -> NDArray[np.float32]:
        tokens = tokenise(self._pieces, text)
        vectors = self.arrays["vectors"][tokens] * self.arrays["vector_scales"][tokens]
        scores: NDArray[np.float32] = self._session.run(None, {"vectors": vectors[None]})[0][0]
        return scores
