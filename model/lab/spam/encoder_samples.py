"""Choose what the encoder trains on. It will meet only doubtful comments, so it mostly practises on those."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from winnow_model.odds import sigmoid
from winnow_model.spam.measure import Featuriser
from winnow_model.text.folding import fold_all
from winnow_model.text.ngrams import text_bags
from winnow_model.training.spam.samples import Sample

# Of the samples drawn. N-grams do well on gambling, whose languages the encoder hardly knows.
_SHARES = {
    "real ham": 0.4,
    "written ham": 0.19,
    "real spam": 0.13,
    "written spam": 0.205,
    "real generic": 0.02,
    "written generic": 0.04,
    "gambling": 0.015,
}
# Ordinary pages of today count most, and other sites and older years least.
_SOURCE_WEIGHTS = {"pages": 1.5, "dump": 2, "telegram-ru": 0.2, "instagram-scams-2023": 0.5, "tubespam": 0.6}
_EASY_HAM_WEIGHT = 0.015
_CHUNK = 2000


def encoder_samples(samples: Sequence[Sample], without: Sequence[Featuriser]) -> list[Sample]:
    samples = [
        sample for sample in samples if sample.string and sample.targets != (None,) * len(sample.targets)
    ]
    repeats = Counter(sample.string for sample in samples)
    groups = np.array(list(map(_group, samples)))
    weights = np.array([sample.weight / repeats[sample.string] ** 0.5 for sample in samples])
    weights *= [_SOURCE_WEIGHTS.get(sample.source, 1) for sample in samples]
    chances = sigmoid(_ngram_margins(samples, without) + 1)
    # Ham that n-grams suspect, and spam that they miss, have the most to teach.
    weights *= np.where(np.char.endswith(groups, "ham"), _EASY_HAM_WEIGHT + chances, 1.5 - chances)
    for group, share in _SHARES.items():
        if (members := groups == group).any():
            weights[members] *= share / weights[members].sum()
    return [sample._replace(weight=weight) for sample, weight in zip(samples, weights.tolist(), strict=True)]


def _group(sample: Sample) -> str:
    if sample.source == "gambling-id-2025" or (sample.kind == "gambling" and sample.source != "written"):
        return "gambling"
    origin = "written" if sample.source == "written" else "real"
    return f"{origin} {'spam' if sample.targets[0] else 'generic' if any(sample.targets) else 'ham'}"


def _ngram_margins(samples: Sequence[Sample], without: Sequence[Featuriser]) -> np.typing.NDArray[np.float64]:
    """The higher of spam and generic praise, from the heads that never saw the sample."""
    margins, folds = np.zeros(len(samples)), np.array([sample.fold for sample in samples])
    for fold, featuriser in enumerate(without):
        held = np.flatnonzero(folds == fold)
        for rows in np.array_split(held, len(held) // _CHUNK + 1):
            scores = featuriser.text_heads.score(
                text_bags(fold_all([samples[row].string for row in rows])), "kind"
            )
            margins[rows] = np.maximum(scores["spam_text"], scores["generic_praise"])
    return margins
