"""Logistic regression, by scikit-learn or as a Keras network. Both give layers of weights and biases."""

import math
import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from scipy.special import softmax

from winnow_model.extras import import_extra
from winnow_model.recipes.bag import Arrays

C = 10.0  # As in scikit-learn: the inverse of the penalty on large weights.

_BATCH = 256
_FEWEST_STEPS = 400
_FEWEST_EPOCHS = 10


def fit_logistic(features: csr_matrix, classes: NDArray[np.intp]) -> Arrays:
    from sklearn.linear_model import LogisticRegression

    model = LogisticRegression(C=C, max_iter=1000).fit(features, classes)
    return _as_arrays([(model.coef_.T, model.intercept_)])


def fit_keras(features: csr_matrix, classes: NDArray[np.intp], hidden: Sequence[int], seed: int) -> Arrays:
    """Without hidden layers this minimises the same loss as `fit_logistic`, by gradient descent."""
    os.environ["KERAS_BACKEND"] = "torch"
    keras = import_extra("keras", "keras")
    keras.utils.set_random_seed(seed)
    rows, columns = features.shape
    is_binary = classes.max() == 1
    penalty = keras.regularizers.L2(1 / (2 * C * rows))
    layers = [keras.layers.Dense(width, "relu", kernel_regularizer=penalty) for width in hidden]
    layers.append(keras.layers.Dense(1 if is_binary else int(classes.max()) + 1, kernel_regularizer=penalty))
    network = keras.Sequential([keras.Input((columns,)), *layers])

    batches = math.ceil(rows / _BATCH)
    epochs = max(math.ceil(_FEWEST_STEPS / batches), _FEWEST_EPOCHS)
    rate = keras.optimizers.schedules.CosineDecay(0.01 if hidden else 0.2, epochs * batches)
    loss = keras.losses.BinaryCrossentropy if is_binary else keras.losses.SparseCategoricalCrossentropy
    network.compile(keras.optimizers.Adam(rate), loss(from_logits=True))
    random = np.random.default_rng(seed)
    for _ in range(epochs):
        for batch in np.array_split(random.permutation(rows), batches):
            network.train_on_batch(features[batch].toarray(), classes[batch, None])
    return _as_arrays([layer.get_weights() for layer in layers])


def layer_chances(arrays: Arrays, features: csr_matrix) -> NDArray[np.float64]:
    values = features @ arrays["weights_0"] + arrays["biases_0"]
    for layer in range(1, sum(name.startswith("weights_") for name in arrays)):
        values = np.maximum(values, 0) @ arrays[f"weights_{layer}"] + arrays[f"biases_{layer}"]
    if values.shape[1] == 1:  # One output is the log-odds of the second class against the first.
        values = np.c_[np.zeros(len(values)), values]
    return np.asarray(softmax(values, axis=1), np.float64)


def _as_arrays(layers: Sequence[Sequence[NDArray[Any]]]) -> Arrays:
    return {
        f"{name}_{layer}": array.astype(np.float32)
        for layer, parts in enumerate(layers)
        for name, array in zip(("weights", "biases"), parts, strict=True)
    }
