"""Run a network that gives every token a vote, and pool the votes over any span."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from winnow_model.reviews.sentiment.prediction import Floats
from winnow_model.reviews.tokens import END, START, Tokens

# Longer texts are read piece by piece, which bounds the memory needed.
WINDOW = 512
# A token's outputs: a vote for each number of stars, then the log of how much its votes count.
STARS = 5
# Each column sets some stars against others: positive or negative, neutral or not, 1 or 2, and 5 or 4.
FOR = np.array([[0, 0, 1, 0], [0, 0, 0, 0], [0, 1, 0, 0], [1, 0, 0, 0], [1, 0, 0, 1]], float)
AGAINST = np.array([[1, 1, 0, 0], [1, 1, 1, 0], [0, 0, 0, 0], [0, 1, 0, 1], [0, 1, 0, 0]], float)


class OnnxNetwork:
    def __init__(self, arrays: Mapping[str, NDArray[Any]], name: str) -> None:
        import onnxruntime  # Only after the package has turned its telemetry off.

        options = onnxruntime.SessionOptions()
        # Texts run side by side instead. This leaves no thread to spin, and no text sways another.
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(
            arrays[name].tobytes(), options, ["CPUExecutionProvider"]
        )
        self._vectors, self._scales = arrays["vectors"], arrays["vector_scales"]

    def score(self, tokens: Tokens, starts: NDArray[np.intp], ends: NDArray[np.intp]) -> Floats:
        """Four log-odds for each span of the tokens, as in the columns of `FOR`."""
        votes = np.concatenate(
            [self._votes(tokens[at : at + WINDOW]) for at in range(0, len(tokens), WINDOW)]
        )
        weights = np.exp(votes[:, STARS:].clip(-12, 12), dtype=float)
        votes[:, STARS] = 1
        totals = np.zeros((len(tokens) + 1, STARS + 1))
        (votes * weights).cumsum(0, out=totals[1:])
        sums = totals[ends] - totals[starts]
        odds = np.exp(sums[:, :STARS] / (sums[:, STARS:] + 1e-12))
        return np.asarray(np.log((odds @ FOR) / (odds @ AGAINST)))

    def _votes(self, tokens: Tokens) -> Floats:
        framed = np.concatenate([(START,), tokens, (END,)])
        vectors = self._vectors[framed] * self._scales[framed]
        return np.asarray(self._session.run(None, {"vectors": vectors[None]})[0][0, 1:-1])
