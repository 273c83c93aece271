"""The figures of several models side by side, for the terminal, the report and the model card alike."""

from collections.abc import Sequence

from winnow_model.model_file import Task
from winnow_model.reports.page import percent
from winnow_model.training.metrics import FALSE_ALARM_RATES, Figures

_MEANINGS: dict[Task, dict[str, str]] = {
    "spam": {
        "ham": "A real comment: anything that is not spam.",
        "score": "The chance of spam that a model gives, from 0 to 1.",
        "accuracy": "The share of comments given their label. If spam is rare, flagging none scores well.",
        "precision": "The share of the flagged comments that are spam.",
        "recall": "The share of the spam that is caught.",
        "false alarms": "The share of the real comments that are flagged.",
        "caught at 1%": "The recall if the threshold were moved to flag at most 1% of the real ones.",
    },
    "sentiment": {
        "score": "From 0 for surely negative to 1 for surely positive.",
        "accuracy": "The share of reviews given their label. If none is labelled neutral, the sign decides.",
        "by sign": "The share of the positive and negative reviews that lean the right way.",
        "precision": "The share of the reviews called positive that are positive.",
        "recall": "The share of the positive reviews that are called positive.",
    },
}
_SHARED_MEANINGS = {
    "calibration error": "The mean gap between a score and how often it comes true. Lower is better.",
    "cross-validated": "The rows are dealt into folds, and each is tested by a model trained on the others.",
}


def meanings(task: Task) -> dict[str, str]:
    """The table's terms in plain words."""
    return _MEANINGS[task] | _SHARED_MEANINGS


def figure_table(task: Task, models: Sequence[Figures]) -> list[list[str]]:
    """A row of headings, and then a row for each model."""
    columns = [_cells(task, figures) for figures in models]
    return [list(columns[0]), *(list(cells.values()) for cells in columns)]


def _cells(task: Task, figures: Figures) -> dict[str, str]:
    shares: dict[str, float | None] = {"accuracy": figures.accuracy}
    if task == "sentiment":
        shares["by sign"] = figures.sign_accuracy
    shares |= {"precision": figures.precision, "recall": figures.recall}
    cells = {"model": figures.name} | {heading: percent(share) for heading, share in shares.items()}
    if task == "spam":
        cells["false alarms"] = percent(figures.false_alarms, 2)
        for rate in FALSE_ALARM_RATES:
            cells[f"caught at {100 * rate:g}%"] = percent(figures.caught_at.get(rate))
    return cells | {"calibration error": percent(figures.calibration_error)}
