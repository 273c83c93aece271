"""How good a model's guesses were."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from msgspec import Struct, structs
from numpy.typing import NDArray
from sklearn.metrics import roc_auc_score, roc_curve

from winnow_model.model_file import Task
from winnow_model.recipes.classifier import LABELS
from winnow_model.training.guesses import Guess
from winnow_model.training.labelled import OPPOSITES

FALSE_ALARM_RATES = (0.001, 0.005, 0.01, 0.05)

_BINS = 10
_MOST_MISTAKES = 10  # In each direction.


class Bin(Struct):
    """Rows that were given a similar chance: its mean, and how often it came true."""

    rows: int
    promised: float
    observed: float


class Figures(Struct, kw_only=True):
    """Precision, recall and what follows are of spam, or of positive. What cannot be known is None."""

    name: str
    rows: int
    accuracy: float
    sign_accuracy: float | None
    precision: float | None
    recall: float | None
    false_alarms: float | None
    auc: float | None
    caught_at: dict[float, float]
    calibration_error: float | None
    calibration: list[Bin]
    confusion: dict[str, dict[str, int]]
    worst_mistakes: list[Guess]


def as_scored(task: Task, guesses: Sequence[Guess]) -> Sequence[Guess]:
    """With no neutral label to earn, a guess of sentiment is scored by its sign."""
    if task == "spam" or any(guess.label == "neutral" for guess in guesses):
        return guesses
    return [structs.replace(each, guess=OPPOSITES[task][each.chance > 0.5]) for each in guesses]


def measure(task: Task, name: str, guesses: Sequence[Guess]) -> Figures:
    guesses = as_scored(task, guesses)
    pairs = Counter((guess.label, guess.guess) for guess in guesses)
    labels = [label for label in LABELS[task] if any(label in pair for pair in pairs)]
    other, target = OPPOSITES[task]
    truths, chances = outcomes(task, guesses)
    has_both = 0 < truths.sum() < len(truths)
    bins = _bins(truths, chances)
    return Figures(
        name=name,
        rows=len(guesses),
        accuracy=sum(pairs[label, label] for label in labels) / len(guesses),
        sign_accuracy=_share(((chances > 0.5) == truths).tolist()) if task == "sentiment" else None,
        precision=_share([g.label == target for g in guesses if g.guess == target]),
        recall=_share([g.guess == target for g in guesses if g.label == target]),
        false_alarms=_share([g.guess == target for g in guesses if g.label == other]),
        auc=float(roc_auc_score(truths, chances)) if has_both else None,
        caught_at=_caught_at(truths, chances) if has_both else {},
        calibration_error=sum(b.rows * abs(b.promised - b.observed) for b in bins) / len(truths)
        if bins
        else None,
        calibration=bins,
        confusion={label: {guess: pairs[label, guess] for guess in labels} for label in labels},
        worst_mistakes=_worst(guesses, other, -1) + _worst(guesses, target, 1),
    )


def outcomes(task: Task, guesses: Sequence[Guess]) -> tuple[NDArray[np.bool_], NDArray[np.float64]]:
    """For each row that is not neutral, whether it is spam or positive, and the chance given to that."""
    polar = [guess for guess in guesses if guess.label in OPPOSITES[task]]
    truths = np.array([guess.label == OPPOSITES[task][1] for guess in polar], bool)
    return truths, np.array([guess.chance for guess in polar])


def _share(hits: list[bool]) -> float | None:
    return sum(hits) / len(hits) if hits else None


def _caught_at(truths: NDArray[np.bool_], chances: NDArray[np.float64]) -> dict[float, float]:
    false_alarms, caught, _ = roc_curve(truths, chances, drop_intermediate=False)
    return {rate: float(caught[false_alarms <= rate].max()) for rate in FALSE_ALARM_RATES}


def _bins(truths: NDArray[np.bool_], chances: NDArray[np.float64]) -> list[Bin]:
    numbers = np.minimum(chances * _BINS, _BINS - 1).astype(int)
    members = [numbers == number for number in np.unique(numbers)]
    return [Bin(int(each.sum()), float(chances[each].mean()), float(truths[each].mean())) for each in members]


def _worst(guesses: Sequence[Guess], label: str, direction: int) -> list[Guess]:
    wrong = [guess for guess in guesses if guess.label == label != guess.guess]
    return sorted(wrong, key=lambda guess: direction * guess.chance)[:_MOST_MISTAKES]
