"""An evaluation as a page, or its plots alone as a picture."""

import os
from base64 import b64encode
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from winnow_model.files import Problem
from winnow_model.reports.figure_table import figure_table, meanings
from winnow_model.reports.page import write_page
from winnow_model.reports.plots import plot
from winnow_model.training.evaluation import Comparison


def write_evaluation(path: Path, result: Comparison, files: Sequence[Path], lost: Sequence[Problem]) -> None:
    figure = plot(result.task, result.figures, result.guesses)
    if path.suffix.lower() != ".html":
        figure.savefig(path, dpi=150)
        return
    picture = BytesIO()
    figure.savefig(picture, format="png", dpi=150)
    folders = sorted({f"{file.parent}{os.sep}" for file in files}, key=len, reverse=True)

    def without_folder(place: str) -> str:
        """A report gets passed on, and a path may name its user."""
        return next((place.removeprefix(folder) for folder in folders if place.startswith(folder)), place)

    write_page(
        path,
        "evaluation.html",
        result=result,
        table=figure_table(result.task, result.figures),
        meanings=meanings(result.task),
        plots=b64encode(picture.getvalue()).decode(),
        sources=[file.resolve().name for file in files],
        lost=[without_folder(str(problem)) for problem in lost],
        without_folder=without_folder,
    )
