"""How lists score when their whole source was left out of training."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from lab.cards import table
from lab.review_lists.corpus import Sample
from lab.review_lists.fit import fit

FOLDS = 3
LIST_LENGTH = 5
MOST_OF_GROUP = 500
THRESHOLDS = (0.3, 0.4, 0.5, 0.62, 0.78)
KIND_NAMES = {"review": "reviews", "discussion": "discussion", "site": "a site's own text"}


def held_out_table(samples: Sequence[Sample]) -> str:
    """The model-written texts are one source, so they are dealt out in runs of lines instead."""
    sources = sorted({(sample.kind, sample.source) for sample in samples})
    fold_of = {source: number % FOLDS for number, source in enumerate(sources)}
    folds = [
        row // LIST_LENGTH % FOLDS if sample.is_written else fold_of[sample.kind, sample.source]
        for row, sample in enumerate(samples)
    ]
    scores: dict[str, list[float]] = defaultdict(list)
    for number in range(FOLDS):
        classifier = fit([sample for sample, fold in zip(samples, folds, strict=True) if fold != number])
        groups = defaultdict(list)
        for sample, fold in zip(samples, folds, strict=True):
            if fold == number:
                groups[_describe(sample), sample.source, sample.language].append(sample.text)
        for (name, _, _), texts in groups.items():
            ends = range(LIST_LENGTH, min(len(texts), MOST_OF_GROUP) + 1, LIST_LENGTH)
            scores[name] += classifier.score([texts[end - LIST_LENGTH : end] for end in ends])
    rows = [
        [name, f"{len(found):,}", *(f"{np.mean(np.array(found) >= least):.1%}" for least in THRESHOLDS)]
        for name, found in sorted(scores.items())
        if found
    ]
    return table(["texts", "lists", *(f"{least} or more" for least in THRESHOLDS)], rows)


def _describe(sample: Sample) -> str:
    language = "English" if sample.language == "en" else "other languages"
    return f"{KIND_NAMES[sample.kind]}, {'model-written' if sample.is_written else language}"
