"""k nearest neighbours by the angle between vectors. The model is its examples."""

import numpy as np
from numpy.typing import NDArray
from sklearn.preprocessing import normalize

from winnow_model.recipes.bag import Arrays

_CELLS = 2**22  # How many similarities are held at a time.


def fit_neighbours(features: NDArray[np.float32], classes: NDArray[np.intp]) -> Arrays:
    """What all texts share says nothing about any of them, so angles are measured from their centre."""
    centre = features.mean(0)
    return {"centre": centre, "examples": normalize(features - centre), "classes": classes}


def neighbour_chances(arrays: Arrays, features: NDArray[np.float32], count: int) -> NDArray[np.float64]:
    examples, classes = arrays["examples"], arrays["classes"]
    votes = np.eye(classes.max() + 1)[classes]
    count = min(count, len(examples))
    chances = []
    step = _CELLS // len(examples) + 1
    for start in range(0, len(features), step):
        similarity = normalize(features[start : start + step] - arrays["centre"]) @ examples.T
        nearest = np.argpartition(-similarity, count - 1)[:, :count]
        weights = np.take_along_axis(similarity, nearest, 1).clip(1e-6)
        chances.append(normalize(np.einsum("ij,ijk->ik", weights, votes[nearest]), "l1"))
    return np.concatenate(chances)
