"""Fit the boosted trees, and turn them into the plain arrays that are served."""

from collections import deque

import numpy as np
from numpy.typing import NDArray
from sklearn.ensemble import HistGradientBoostingClassifier

from winnow_model.spam.signals import SIGNALS
from winnow_model.spam.trees import Trees

_DEPTH = 5


def fit_trees(table: NDArray[np.float32], spam: NDArray[np.bool_], weights: NDArray[np.float64]) -> Trees:
    booster = HistGradientBoostingClassifier(
        max_iter=150,
        learning_rate=0.12,
        max_depth=_DEPTH,
        max_leaf_nodes=16,
        max_features=0.3,
        l2_regularization=5,
        min_samples_leaf=min(40, len(table) // 50 + 1),
        monotonic_cst=[signal.direction for signal in SIGNALS.values()],
        early_stopping=False,
        random_state=0,
    ).fit(table, spam, weights)
    # scikit-learn offers no public view of these trees; a test checks that both give the same margins.
    trees = _flatten([predictor.nodes for (predictor,) in booster._predictors])
    trees.value += booster._baseline_prediction.item() / len(trees.roots)
    return trees


def _flatten(forest: list[NDArray[np.void]]) -> Trees:
    roots, signals, thresholds, lefts, values = [], [], [], [], []
    for nodes in forest:
        means = _means(nodes)
        roots.append(len(values))
        waiting = deque([0])
        while waiting:
            at = waiting.popleft()
            node = nodes[at]
            signals.append(node["feature_idx"])
            if node["is_leaf"]:
                thresholds.append(np.inf)
                lefts.append(len(values))
            else:
                thresholds.append(node["num_threshold"])
                lefts.append(len(values) + len(waiting) + 1)
                waiting += node["left"], node["right"]
            values.append(means[at])
    return Trees(
        np.array(roots, np.intp),
        np.array(signals, np.intp),
        np.array(thresholds, np.float32),
        np.array(lefts, np.intp),
        np.array(values, np.float32),
        np.array(_DEPTH),
    )


def _means(nodes: NDArray[np.void]) -> NDArray[np.float64]:
    """The mean output of the training rows below each node. Children follow their parents."""
    means: NDArray[np.float64] = nodes["value"].copy()
    for at in np.flatnonzero(nodes["is_leaf"] == 0)[::-1]:
        children = [nodes[at]["left"], nodes[at]["right"]]
        means[at] = np.average(means[children], weights=nodes["count"][children])
    return means
