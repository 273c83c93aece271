"""The figures of several models side by side, for the terminal, the report and the model card alike."""

from collections.abc import Sequence

from winnow_model.model_file import Task
from winnow_model.reports.page import percent
from winnow_model.training.metrics import FALSE_ALARM_RATES, Figures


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
