"""Train a spam model from nothing but the given sections."""

from collections.abc import Sequence
from random import Random

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, log_expit

from winnow_model.model_file import ModelFile
from winnow_model.odds import sigmoid
from winnow_model.schema import Sensitivity
from winnow_model.spam.combiner import Combiner, Floats, compress
from winnow_model.spam.measure import Featuriser
from winnow_model.spam.model import SectionModel
from winnow_model.spam.signals import FIRST_STAGE_SIGNALS, SIGNALS
from winnow_model.spam.storage import to_file
from winnow_model.text.ngrams import name_bags, text_bags
from winnow_model.training.spam.heads import HeadTrainer
from winnow_model.training.spam.labelled import LabelledSection
from winnow_model.training.spam.out_of_fold import SignalTable, signal_table
from winnow_model.training.spam.samples import name_samples, text_samples

# The share of real comments that each sensitivity may flag.
_FALSE_ALARMS: dict[Sensitivity, float] = {"low": 0.0002, "normal": 0.001, "high": 0.005}
# A few hundred real comments cannot show a rate that small, so a threshold is never below these.
_LOWEST: dict[Sensitivity, float] = {"low": 0.8, "normal": 0.5, "high": 0.2}

_PENALTY = 0.3
_RARE_ROWS = 20  # A signal's cap is a value that at least this many rows reach.
_BOUNDS = {1: (0, None), 0: (None, None), -1: (None, 0)}


def train_spam(sections: Sequence[LabelledSection], seed: int = 0) -> ModelFile:
    random = Random(seed)
    texts = HeadTrainer(text_samples(sections), text_bags)
    names = HeadTrainer(name_samples(sections, random), name_bags)
    folds = {member.fold for section in sections for member in section.members}
    without = {fold: Featuriser(texts.fit_without(fold), names.fit_without(fold)) for fold in folds}
    table = signal_table(
        sections,
        lambda fold, comments, video: without[fold].measure(comments, video),
        list(FIRST_STAGE_SIGNALS),
        random,
    )
    combiner = _fit_linear_combiner(table)
    real_scores = sigmoid(combiner.margins(table.values[table.representative & ~table.spam]))
    thresholds = {
        level: max(float(np.quantile(real_scores, 1 - rate)), _LOWEST[level])
        for level, rate in _FALSE_ALARMS.items()
    }
    return to_file(SectionModel(Featuriser(texts.fit(), names.fit()), combiner, thresholds))


def usual_and_highest(table: SignalTable) -> tuple[Floats, Floats]:
    rare = min(len(table.values) // 1000 + 1, _RARE_ROWS)
    return np.median(table.values[~table.spam], axis=0), np.partition(table.values, -rare, axis=0)[-rare]


def _fit_linear_combiner(table: SignalTable) -> Combiner:
    """Logistic regression in which each weight keeps its signal's direction, which scikit-learn's cannot."""
    inputs = np.column_stack([compress(table.values), np.ones(len(table.spam))])
    signs = np.where(table.spam, 1, -1)

    def loss_and_gradient(weights: Floats) -> tuple[float, Floats]:
        margins, penalised = signs * (inputs @ weights), np.append(weights[:-1], 0)
        loss = _PENALTY * penalised @ penalised / 2 - table.weights @ log_expit(margins)
        return loss, _PENALTY * penalised - inputs.T @ (table.weights * signs * expit(-margins))

    bounds = [*(_BOUNDS[SIGNALS[name].direction] for name in table.signals), _BOUNDS[0]]
    fitted = minimize(loss_and_gradient, np.zeros(len(bounds)), jac=True, bounds=bounds).x.astype(np.float32)
    # Two rectified units, one for each sign, pass a sum through unchanged.
    both = np.array([1, -1], np.float32)
    layers = np.outer(fitted[:-1], both), fitted[-1] * both, both, np.zeros(1, np.float32)
    return Combiner(table.signals, *usual_and_highest(table), *layers)
