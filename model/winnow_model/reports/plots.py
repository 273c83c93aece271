"""The confusion matrix of the first model, and the curves of all."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter
from sklearn.metrics import precision_recall_curve, roc_curve

from winnow_model.model_file import Task
from winnow_model.training.guesses import Guess
from winnow_model.training.labelled import OPPOSITES
from winnow_model.training.metrics import Figures, outcomes


def plot(task: Task, models: Sequence[Figures], guesses: Sequence[Sequence[Guess]]) -> Figure:
    other, target = OPPOSITES[task]
    figure = Figure((9, 8), layout="constrained")
    (matrix, roc), (precision, calibration) = figure.subplots(2, 2)
    _confusion(matrix, models[0])
    calibration.plot((0, 1), (0, 1), ":", color="grey")
    for figures, own in zip(models, guesses, strict=True):
        if figures.auc is not None:
            truths, chances = outcomes(task, own)
            roc.step(*roc_curve(truths, chances)[:2], where="post")
            precisions, recalls, _ = precision_recall_curve(truths, chances)
            precision.step(recalls, precisions, where="post")
        bins = figures.calibration
        label = figures.name.replace("$", r"\$")
        calibration.plot(
            [each.promised for each in bins], [each.observed for each in bins], ".-", label=label
        )
    roc.set_xscale("symlog", linthresh=0.001, linscale=0.3)
    _frame(roc, "Caught against false alarms (ROC)", f"{other} taken for {target}", f"{target} caught")
    roc.set_xticks((0, 0.001, 0.01, 0.1, 1), ("0", "0.1%", "1%", "10%", "100%"))
    _frame(precision, "Precision against recall", "recall", "precision")
    _frame(calibration, "Calibration", f"chance of {target}, by the model", f"share that is {target}")
    figure.legend(loc="outside lower center", ncols=min(len(models), 6), frameon=False)
    return figure


def _confusion(axes: Axes, figures: Figures) -> None:
    labels = list(figures.confusion)
    counts = np.array([list(row.values()) for row in figures.confusion.values()])
    shares = counts / counts.sum(1, keepdims=True).clip(1)
    axes.imshow(shares, "Greens", vmin=0, vmax=1, aspect="auto")
    for (row, column), count in np.ndenumerate(counts):
        colour = "white" if shares[row, column] > 0.6 else "black"
        axes.text(column, row, f"{count:,}", color=colour, ha="center", va="center")
    axes.set_xticks(range(len(labels)), labels)
    axes.set_yticks(range(len(labels)), labels)
    axes.set_title(f"Confusion matrix: {figures.name}", parse_math=False)
    axes.set(xlabel="guess", ylabel="label")


def _frame(axes: Axes, title: str, across: str, up: str) -> None:
    axes.set(title=title, xlabel=across, ylabel=up, xlim=(0, 1), ylim=(0, 1.02))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
