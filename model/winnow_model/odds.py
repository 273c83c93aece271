"""From log-odds to chances, without SciPy, which serving does not import."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def sigmoid(log_odds: NDArray[Any]) -> NDArray[np.float64]:
    return 0.5 + 0.5 * np.tanh(log_odds.astype(np.float64) / 2)
