"""Fit the linear n-gram model. It needs no PyTorch, so it is what users train on their own reviews."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from winnow_model.errors import WinnowError
from winnow_model.model_file import ModelFile
from winnow_model.reviews.linear import HASH_BITS, feature_value, hash_runs
from winnow_model.reviews.scorer import Floats
from winnow_model.reviews.segments import outline
from winnow_model.reviews.tokens import Tokeniser, Tokens
from winnow_model.schema import Sentiment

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
    arrays = fit_ngrams(tokens, classes, weights, seed=seed, looseness=30)
    return ModelFile("sentiment", "linear", {"rows": len(texts)}, {"tokeniser": vocabulary, **arrays})


def fit_ngrams(
    tokens: Sequence[Tokens], labels: NDArray[np.str_], weights: Floats, seed: int, looseness: float
) -> Arrays:
    """`looseness` is the inverse of the penalty on large weights."""
    buckets = [np.unique(hash_runs(each)) for each in tokens]
    sizes = np.array([len(each) for each in buckets])
    values = np.repeat(feature_value(sizes), sizes)
    features = csr_matrix((values, np.concatenate(buckets), [0, *sizes.cumsum()]), (len(sizes), 2**HASH_BITS))

    neutral = labels == "neutral"
    polar = ~neutral
    heads = [_fit_head(features[polar], labels[polar] == "positive", weights[polar], seed, looseness)]
    if neutral.any():
        heads.append(_fit_head(features, neutral, weights, seed, looseness / 2))
    else:
        heads.append((np.zeros(2**HASH_BITS), NEVER))
    table = np.stack([head for head, _ in heads], axis=1)
    scales = np.abs(table).max(0).clip(1e-9) / 127
    return {
        "ngram_weights": np.round(table / scales).astype(np.int8),
        "ngram_scales": scales,
        "ngram_biases": np.array([bias for _, bias in heads]),
    }


def _fit_head(
    features: csr_matrix, target: NDArray[np.bool_], weights: Floats, seed: int, looseness: float
) -> tuple[Floats, float]:
    """Features that naive Bayes finds telling are scaled up, so the penalty falls on the others."""
    present = features.sign().T
    counts = [present @ (weights * side) + 1 for side in (target, ~target)]
    seen = features.getnnz(axis=0) > 0
    telling = np.abs(np.log(counts[0] / counts[0][seen].sum()) - np.log(counts[1] / counts[1][seen].sum()))
    scale = (0.25 + telling).clip(max=2.5)
    scaled = features.copy()
    scaled.data *= scale[scaled.indices]
    model = LogisticRegression(C=looseness, solver="liblinear", dual=True, tol=0.1, random_state=seed)
    model.fit(scaled, target, sample_weight=weights)
    return model.coef_[0] * scale, float(model.intercept_[0])
