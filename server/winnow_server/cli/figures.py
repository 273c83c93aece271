"""Print a model's figures."""

from collections.abc import Sequence

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from winnow_model.model_file import Task
from winnow_model.reports.figure_table import figure_table
from winnow_model.reports.page import shortened
from winnow_model.training.metrics import Figures
from winnow_server.cli.reading import say

_MISTAKES_EACH_WAY = 3


def print_figures(task: Task, models: Sequence[Figures]) -> None:
    """A long heading is broken at its first space, so that the table fits a terminal."""
    (first, *headings), *rows = figure_table(task, models)
    columns = [Column(heading.replace(" ", "\n", len(heading) > 8), justify="right") for heading in headings]
    table = Table(first, *columns, box=None, padding=(0, 1), pad_edge=False)
    for row in rows:
        table.add_row(*map(Text, row))
    Console(width=200).print("", table, "")


def print_mistakes(figures: Figures) -> None:
    if figures.worst_mistakes:
        say(f"Worst mistakes of {figures.name}:")
    for label in figures.confusion:
        for mistake in [each for each in figures.worst_mistakes if each.label == label][:_MISTAKES_EACH_WAY]:
            say(f"  {label} taken for {mistake.guess}, {mistake.chance:.2f} ({mistake.place})")
            say(f"    {shortened(mistake.text, 100)}")
