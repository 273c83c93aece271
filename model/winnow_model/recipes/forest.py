"""A random forest: grown by scikit-learn, and kept as the nodes of all its trees in one list."""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

from winnow_model.recipes.bag import Arrays

_CELLS = 2**21  # How much of the bag is made dense at a time.


def fit_forest(features: csr_matrix, classes: NDArray[np.intp], trees: int, seed: int) -> Arrays:
    from sklearn.ensemble import RandomForestClassifier

    forest = RandomForestClassifier(trees, random_state=seed, n_jobs=-1).fit(features, classes)
    grown = [estimator.tree_ for estimator in forest.estimators_]
    roots = np.cumsum([0, *(tree.node_count for tree in grown[:-1])])
    children = [np.c_[tree.children_left, tree.children_right] for tree in grown]
    return {
        "roots": roots,
        "children": np.concatenate(list(map(np.add, children, roots))).astype(np.int32),
        "column": np.concatenate([tree.feature for tree in grown]).astype(np.int32),  # Negative in a leaf.
        "threshold": np.concatenate([tree.threshold for tree in grown]),
        "shares": np.concatenate([tree.value[:, 0] for tree in grown]).astype(np.float32),
    }


def forest_chances(arrays: Arrays, features: csr_matrix) -> NDArray[np.float64]:
    step = _CELLS // features.shape[1] + 1
    parts = (features[start : start + step].toarray() for start in range(0, features.shape[0], step))
    return np.concatenate([arrays["shares"][_leaves(arrays, part)].mean(1, np.float64) for part in parts])


def _leaves(arrays: Arrays, table: NDArray[np.float32]) -> NDArray[np.intp]:
    """These trees are deep and lopsided, so each step moves only the walks that have not ended."""
    trees = len(arrays["roots"])
    nodes = np.tile(arrays["roots"], len(table))
    walks = np.arange(len(nodes))
    while len(walks := walks[arrays["column"][nodes[walks]] >= 0]):
        at = nodes[walks]
        goes_right = table[walks // trees, arrays["column"][at]] > arrays["threshold"][at]
        nodes[walks] = arrays["children"][at, goes_right.astype(np.intp)]
    return nodes.reshape(len(table), trees)
