"""Fit the linear n-gram model. It needs no PyTorch, so it is what users train on their own reviews."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from winnow_model.errors import WinnowError
from winnow_model.model_file import ModelFile
from winnow_model.reviews.network import Floats
from winnow_model.reviews.segments import outline
from winnow_model.reviews.sentiment.linear import HASH_BITS, feature_value, hash_runs
from winnow_model.reviews.tokens import Tokeniser, Tokens
from winnow_model.schema import Sentiment
from winnow_model.training.linear import LinearModel, bag_matrix, fit_linear

Arrays = dict[str, NDArray[Any]]

NEVER = -20.0


def train_linear(texts: Sequence[str], labels: Sequence[Sentiment], seed: int = 0) -> ModelFile:
    """Train a servable model. Neutral examples are optional; the classes need not be balanced."""
    classes = np.array(labels)
    for needed in ("negative", "positive"):
        if needed not in classes:
            raise WinnowError(
                f"No review is labelled {needed}; training needs both negative and positive ones."
            )
    vocabulary = ModelFile.load("sentiment").arrays["tokeniser"]
    tokeniser = Tokeniser(vocabulary)
    tokens = [tokeniser.passage(outline(text)).tokens for text in texts]
    _, class_of, sizes = np.unique(classes, return_inverse=True, return_counts=True)
    weights = np.where(classes == "neutral", 0.5, 1) * sizes.mean() / sizes[class_of]
    arrays = fit_ngrams(tokens, classes, weights, seed=seed, c=30)
    return ModelFile("sentiment", "linear", {"rows": len(texts)}, {"tokeniser": vocabulary, **arrays})


def fit_ngrams(
    tokens: Sequence[Tokens], labels: NDArray[np.str_], weights: Floats, seed: int, c: float
) -> Arrays:
    """`c` is scikit-learn's C: the inverse of the penalty on large weights."""
    buckets = [np.unique(hash_runs(each)) for each in tokens]
    sizes = np.array([len(each) for each in buckets])
    features = bag_matrix(np.concatenate(buckets), sizes, feature_value(sizes), 2**HASH_BITS)

    neutral = labels == "neutral"
    polar = ~neutral
    heads = [fit_linear(features[polar], labels[polar] == "positive", weights[polar], c=c, seed=seed)]
    if neutral.any():
        heads.append(fit_linear(features, neutral, weights, c=c / 2, seed=seed))
    else:
        heads.append(LinearModel(np.zeros(2**HASH_BITS), NEVER))
    table = np.stack([head for head, _ in heads], axis=1)
    scales = np.abs(table).max(0).clip(1e-9) / 127
    return {
        "ngram_weights": np.round(table / scales).astype(np.int8),
        "ngram_scales": scales,
        "ngram_biases": np.array([bias for _, bias in heads]),
    }
