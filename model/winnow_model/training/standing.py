"""Say plainly whether a model is better than the shipped one, from their guesses on the same rows."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from scipy.special import bdtr

from winnow_model.model_file import Task
from winnow_model.recipes import RECIPES
from winnow_model.training.guesses import Guess
from winnow_model.training.metrics import as_scored

SHIPPED = "shipped"

Outcome = Literal["better", "no better", "worse"]

_BY_CHANCE = 0.1  # A lead counts if tossing a coin for each disagreement would give it less often than this.
_FALSE_ALARM_COST = 3  # In missed spam.
_NOTICEABLE_ALARMS = 0.005  # So many more of the real comments flagged are not made up for by any catch.


class Standing(Struct):
    name: str
    outcome: Outcome
    text: str


def standing(task: Task, name: str, own: Sequence[Guess], shipped: Sequence[Guess]) -> Standing:
    mistakes, shipped_mistakes = _mistakes(task, own), _mistakes(task, shipped)
    fixed, broken = (
        Counter(label for label, *_ in only.elements())
        for only in (shipped_mistakes - mistakes, mistakes - shipped_mistakes)
    )
    labels = Counter(guess.label for guess in own)
    outcome: Outcome = "no better"
    lead = fixed.total() - broken.total()
    extra_alarms = broken["ham"] - fixed["ham"]
    if _is_clear(broken.total(), fixed.total()):
        outcome = "worse"
    elif _is_clear(fixed.total(), broken.total()):
        is_safe = extra_alarms <= max(_NOTICEABLE_ALARMS * labels["ham"], 1)
        outcome = "better" if is_safe and lead > (_FALSE_ALARM_COST - 1) * extra_alarms else "no better"
    if task == "spam":
        detail = _spam_detail(labels, fixed["spam"] - broken["spam"], extra_alarms)
    else:
        detail = f"it gets {_difference(lead)} of the {labels.total():,} reviews right"
    doubt = _doubt(extra_alarms) if outcome == "no better" and lead > 0 else ""
    subject = f"The {name} recipe" if name in RECIPES else name
    return Standing(name, outcome, f"{subject} is {outcome} than the shipped model: {detail}.{doubt}")


def _mistakes(task: Task, guesses: Sequence[Guess]) -> Counter[tuple[str, str, str]]:
    wrong = [each for each in as_scored(task, guesses) if each.guess != each.label]
    return Counter((each.label, each.place, each.text) for each in wrong)


def _is_clear(wins: int, losses: int) -> bool:
    """The sign test."""
    return wins > losses and bool(bdtr(losses, wins + losses, 0.5) < _BY_CHANCE)


def _spam_detail(labels: Counter[str], caught: int, flagged: int) -> str:
    catches = f"catches {_difference(caught)} of the {labels['spam']:,} spam comments"
    flags = f"flags {_difference(flagged)} of the {labels['ham']:,} real comments"
    if not labels["ham"]:
        return f"it {catches}, with no real ones here to test it on"
    return f"it {catches}, and {flags}" if labels["spam"] else f"it {flags}, with no spam here to test it on"


def _difference(count: int) -> str:
    return f"{abs(count):,} {'more' if count > 0 else 'fewer'}" if count else "just as many"


def _doubt(extra_alarms: int) -> str:
    """Why a model that seems ahead is not called better."""
    if extra_alarms > 1:
        return " Its false alarms rise too much."
    return " So small a gain could be chance."
