"""Train the default spam model. Every figure and threshold comes from videos that were left out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
from msgspec import structs
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from winnow_model.model_file import ModelFile
from winnow_model.odds import sigmoid
from winnow_model.schema import Comment, Sensitivity, Video
from winnow_model.spam.model import SectionModel
from winnow_model.spam.network import Network
from winnow_model.spam.signals import gather
from winnow_model.spam.wording import NAME_HEADS, TEXT_HEADS, Heads
from winnow_model.text.ngrams import name_bags, text_bags
from winnow_model.training.spam.disguises import as_handle
from winnow_model.training.spam.examples import FOLDS, Example, Section, deal_folds
from winnow_model.training.spam.heads import HeadTrainer
from winnow_model.training.spam.lessons import name_lessons, text_lessons
from winnow_model.training.spam.monotone import fit_network
from winnow_model.training.spam.scenes import staged_sections

# The share of real comments that each sensitivity may flag, with room for chance below 0.05% and 0.25%.
FALSE_ALARMS: dict[Sensitivity, float] = {"low": 0.0003, "normal": 0.0018, "high": 0.008}

_VIEW_WEIGHT = 0.3


@dataclass
class Scored:
    """A real comment and its score from a model that never saw its video or its text."""

    example: Example
    section: Section
    view: str
    score: float


@dataclass
class _Rows:
    """The network learns from a row of signals for each labelled comment in each view of its section."""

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
    texts = HeadTrainer(text_lessons(sections), text_bags, TEXT_HEADS)
    names = HeadTrainer(name_lessons(sections, random), name_bags, NAME_HEADS)
    rows = _measure(
        sections, [(texts.fit_without(fold), names.fit_without(fold)) for fold in range(FOLDS)], random
    )
    network, scored = _fit_network(rows, seed, spam_share)
    model = SectionModel(texts.fit(), names.fit(), network, _thresholds(scored))
    return model.to_file(), scored


def _fit_network(rows: _Rows, seed: int, spam_share: float | None) -> tuple[Network, list[Scored]]:
    examples, sections, views = zip(*rows.origins, strict=True)
    spam = np.array([bool(example.spam) for example in examples])
    folds = np.array([section.fold for section in sections])
    is_whole = np.array(views) == "whole"
    weights = np.array([example.weight for example in examples]) * np.where(is_whole, 1, _VIEW_WEIGHT)
    weights[rows.by_creator] = 0

    margins = np.zeros(len(spam))
    for fold in range(FOLDS):
        seen = folds != fold
        margins[~seen] = fit_network(rows.table[seen], spam[seen], weights[seen], seed).margins(
            rows.table[~seen]
        )
    network = fit_network(rows.table, spam, weights, seed)

    gauge = is_whole & np.array([section.typical for section in sections]) & (weights > 0)
    slope, offset = _calibration(margins[gauge], spam[gauge], spam_share)
    network.output_weights *= slope
    network.output_bias = network.output_bias * slope + offset
    scores = sigmoid(margins * slope + offset) * ~rows.by_creator
    scored = [Scored(*origin, score) for origin, score in zip(rows.origins, scores.tolist(), strict=True)]
    return network, [each for each in scored if not each.section.written]


def _thresholds(scored: list[Scored]) -> dict[Sensitivity, float]:
    """Comments that a file calls ham, but that read as spam, have no weight and do not count here."""
    real = [
        each.score
        for each in scored
        if each.view == "whole" and each.section.typical and not each.example.spam and each.example.weight
    ]
    return {sensitivity: float(np.quantile(real, 1 - rate)) for sensitivity, rate in FALSE_ALARMS.items()}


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
    margins: NDArray[np.float64], spam: NDArray[np.bool_], spam_share: float | None
) -> tuple[float, float]:
    """Platt scaling, as a slope and an offset."""
    weights = weights_for_share(spam, spam_share or spam.mean())
    line = LogisticRegression().fit(margins[:, None], spam, weights)
    return max(line.coef_.item(), 0.01), line.intercept_.item()


def weights_for_share(spam: NDArray[np.bool_], share: float) -> NDArray[np.float64]:
    """Weights under which spam makes up `share` of the rows."""
    weights: NDArray[np.float64] = np.where(spam, share / spam.mean(), (1 - share) / (1 - spam.mean()))
    return weights
