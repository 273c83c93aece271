"""Pool the votes that a network gives each token, over any spans."""

import numpy as np
from numpy.typing import NDArray

from winnow_model.reviews.network import Floats
from winnow_model.reviews.tokens import Passage

# A token's outputs: a vote for each number of stars, then the log of how much its votes count.
STARS = 5
# Each column sets some stars against others: positive or negative, neutral or not, 1 or 2, and 5 or 4.
FOR = np.array([[0, 0, 1, 0], [0, 0, 0, 0], [0, 1, 0, 0], [1, 0, 0, 0], [1, 0, 0, 1]], float)
AGAINST = np.array([[1, 1, 0, 0], [1, 1, 1, 0], [0, 0, 0, 0], [0, 1, 0, 1], [0, 1, 0, 0]], float)
# Writers give their verdict at either end, so these tokens are always among the weightiest.
OPENING, ENDING = 16, 24


def vote_weights(outputs: Floats) -> Floats:
    return np.asarray(np.exp(outputs[:, STARS].clip(-12, 12), dtype=float))


def pool_votes(outputs: Floats, starts: NDArray[np.intp], ends: NDArray[np.intp]) -> Floats:
    """Four log-odds for each span of the tokens, as in the columns of `FOR`."""
    weights = vote_weights(outputs)[:, None]
    totals = np.zeros((len(outputs) + 1, STARS + 1))
    np.concatenate([outputs[:, :STARS] * weights, weights], axis=1).cumsum(0, out=totals[1:])
    sums = totals[ends] - totals[starts]
    odds = np.exp(sums[:, :STARS] / (sums[:, STARS:] + 1e-12))
    return np.asarray(np.log((odds @ FOR) / (odds @ AGAINST)))


def weightiest_tokens(passage: Passage, outputs: Floats, limit: int) -> NDArray[np.intp]:
    """The positions to read when only `limit` tokens can be: of the sentences whose votes count most."""
    sentences = slice(1, len(passage.outline.sentences) + 1)
    starts, ends = passage.starts[sentences], passage.ends[sentences]
    totals = np.concatenate([(0,), vote_weights(outputs).cumsum()])
    worth = np.repeat((totals[ends] - totals[starts]) / (ends - starts + 8), ends - starts)
    worth[:OPENING] = worth[-ENDING:] = np.inf
    return np.sort(np.argsort(-worth, kind="stable")[:limit])
