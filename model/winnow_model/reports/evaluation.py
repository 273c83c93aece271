"""An evaluation as a page, or its plots alone as a picture."""

from base64 import b64encode
from io import BytesIO
from pathlib import Path

from winnow_model.reports.figure_table import figure_table
from winnow_model.reports.page import write_page
from winnow_model.reports.plots import plot
from winnow_model.training.evaluation import Comparison


def write_evaluation(path: Path, result: Comparison, **context: object) -> None:
    figure = plot(result.task, result.figures, result.guesses)
    if path.suffix.lower() != ".html":
        figure.savefig(path, dpi=150)
        return
    picture = BytesIO()
    figure.savefig(picture, format="png", dpi=150)
    write_page(
        path,
        "evaluation.html",
        method=result.method,
        table=figure_table(result.task, result.figures),
        plots=b64encode(picture.getvalue()).decode(),
        first=result.figures[0],
        **context,
    )
