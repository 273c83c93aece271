"""Train the default spam model. Every figure and threshold comes from videos that were left out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

import numpy as np
from msgspec import structs
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from winnow_model.model_file import ModelFile
from winnow_model.schema import Comment, Sensitivity, Video
from winnow_model.spam.model import SectionModel
from winnow_model.spam.signals import gather, sigmoid
from winnow_model.spam.wording import Heads
from winnow_model.training.spam.boosting import fit_trees
from winnow_model.training.spam.disguises import as_handle
from winnow_model.training.spam.examples import FOLDS, Example, Section, deal_folds
from winnow_model.training.spam.scenes import staged_sections
from winnow_model.training.spam.heads import name_trainer, text_trainer

# The share of real comments that each sensitivity may flag, with room for chance below the promised rates.
FALSE_ALARMS: dict[Sensitivity, float] = {"low": 0.0004, "normal": 0.002, "high": 0.008}

_VIEW_WEIGHT = 0.3
_EASY_HAM_KEPT = 0.1


@dataclass
class Scored:
    """A real comment and its score from a model that never saw its video or its text."""

    example: Example
    section: Section
    view: str
    score: float


@dataclass
class _Rows:
    """What the trees learn from: a row of signals for each labelled comment in each view of its section."""

    table: NDArray[np.float32]
    origins: list[tuple[Example, Section, str]]
    by_creator: NDArray[np.bool_]


def train_spam(
    sections: Sequence[Section], seed: int = 0, spam_share: float | None = None, *, written: bool = True
) -> tuple[ModelFile, list[Scored]]:
    """Scores are calibrated to `spam_share`, or else to the share of spam in the sections."""
    random = Random(seed)
    sections = deal_folds(sections)
    if written:
        sections += staged_sections(sections, seed)
    texts, names = text_trainer(sections), name_trainer(sections, random)
    rows = _measure(sections, [(texts.fit(fold), names.fit(fold)) for fold in range(FOLDS)], random)
    trees, thresholds, scored = _fit_trees(rows, seed, spam_share)
    model = SectionModel(texts.fit(), names.fit(), texts.fit_kinds(), names.fit_kinds(), trees, thresholds)
    return model.to_file(), scored


def _fit_trees(rows, seed, spam_share):
    spam = np.array([bool(example.spam) for example, _, _ in rows.origins])
    folds = np.array([section.fold for _, section, _ in rows.origins])
    weights = np.array(
        [example.weight * (1 if view == "whole" else _VIEW_WEIGHT) for example, _, view in rows.origins]
    )
    # Most real comments are nowhere near the boundary, and a sample of those teaches as much.
    is_easy = ~spam & (rows.table[:, 0] < np.median(rows.table[:, 0]) + 2) & (len(spam) > 50_000)
    kept = ~rows.by_creator & (~is_easy | (np.random.default_rng(seed).random(len(spam)) < _EASY_HAM_KEPT))
    weights[is_easy] /= _EASY_HAM_KEPT

    margins = np.zeros(len(spam))
    for fold in range(FOLDS):
        seen = kept & (folds != fold)
        trees = fit_trees(rows.table[seen], spam[seen], weights[seen])
        margins[folds == fold] = trees.margins(rows.table[folds == fold])
    trees = fit_trees(rows.table[kept], spam[kept], weights[kept])

    typical = np.array([section.typical and view == "whole" for _, section, view in rows.origins])
    gauge = typical & ~rows.by_creator
    slope, offset = _calibration(margins[gauge], spam[gauge], weights[gauge], spam_share)
    trees.value = trees.value * np.float32(slope) + np.float32(offset / len(trees.roots))
    scores = sigmoid(margins * slope + offset) * ~rows.by_creator
    thresholds = {
        sensitivity: float(np.quantile(scores[typical & ~spam], 1 - rate))
        for sensitivity, rate in FALSE_ALARMS.items()
    }
    scored = [
        Scored(*origin, score)
        for origin, score in zip(rows.origins, scores.tolist(), strict=True)
        if not origin[1].written
    ]
    return trees, thresholds, scored


def _measure(sections: Sequence[Section], heads: list[tuple[Heads, Heads]], random: Random) -> _Rows:
    tables, origins, by_creator = [], [], []
    for section in sections:
        # A bot's stock line with no name is there only for the model of the wording.
        labelled = [
            row
            for row, example in enumerate(section.examples)
            if example.spam is not None and (example.comment.author or not example.bland)
        ]
        for view, comments, video in _views(section, random):
            evidence = gather(comments, video, *heads[section.fold])
            # Spam that only its name or its page gave away cannot be learned once those are gone.
            rows = [
                row for row in labelled if view in ("whole", "handles") or not section.examples[row].bland
            ]
            tables.append(evidence.table[rows])
            by_creator.append(evidence.by_creator[rows])
            origins += [(section.examples[row], section, view) for row in rows]
    return _Rows(np.concatenate(tables), origins, np.concatenate(by_creator))


def _views(section: Section, random: Random) -> Iterator[tuple[str, list[Comment], Video]]:
    """The section as given, as today's page would show it, and with fields missing."""
    comments = section.comments
    yield "whole", comments, section.video
    if not (section.typical or section.written):
        return
    handles = {name: as_handle(name, random) for name in dict.fromkeys(c.author for c in comments) if name}
    as_page = [structs.replace(c, author=handles.get(c.author or ""), published=None) for c in comments]
    yield "handles", as_page, section.video
    bare = [Comment(text=comment.text, by_creator=comment.by_creator) for comment in comments]
    yield "text only", bare, Video()


def _calibration(
    margins: NDArray[np.float64],
    spam: NDArray[np.bool_],
    weights: NDArray[np.float64],
    spam_share: float | None,
) -> tuple[float, float]:
    """Platt scaling, as a slope and an offset."""
    if spam_share:
        odds = weights[spam].sum() / weights[~spam].sum()
        weights = np.where(spam, weights * spam_share / (1 - spam_share) / odds, weights)
    line = LogisticRegression().fit(margins[:, None], spam, weights)
    return max(line.coef_.item(), 0.01), line.intercept_.item()
