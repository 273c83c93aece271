"""The card that is saved beside a user's model: what it is, what it learned from, and how good it is."""

from collections.abc import Sequence
from dataclasses import fields
from importlib.metadata import version
from pathlib import Path

from winnow_model.recipes import Options
from winnow_model.reports.figure_table import figure_table
from winnow_model.training.labelled import describe_labels
from winnow_model.training.own_model import Trained


def model_card(trained: Trained, path: Path, sources: Sequence[str]) -> str:
    recipe = trained.recipe
    headings, cells = figure_table(recipe.task, [trained.validation])
    lines = [
        f"# {path.name}",
        "",
        f"A {recipe.task} model, trained by Winnow {version('winnow')} with the `{recipe.name}` recipe and "
        f"seed {recipe.seed}. Give it to `winnow serve`, `scan` or `evaluate` with `--{recipe.task}-model`.",
        *_options(trained),
        "",
        "## Data",
        "",
        *(f"- `{source}`" for source in sources),
        "",
        f"Labels: {describe_labels(trained.labels)}.",
        *_other_data(trained),
        "",
        "## Validation",
        "",
        f"{validation_method(trained)} The saved model was then trained on all rows.",
        "",
        "| figure | value |",
        "|---|--:|",
        *(f"| {heading} | {cell} |" for heading, cell in zip(headings[1:], cells[1:], strict=True)),
        "",
        "## Limits",
        "",
        "- The figures hold for text like this data. Other languages, topics and years will score lower.",
        *_word_list(trained),
    ]
    return "\n".join([*lines, ""])


def validation_method(trained: Trained) -> str:
    return f"Validated on {trained.validation.rows:,} rows that were kept out of training, by {trained.unit}."


def _options(trained: Trained) -> list[str]:
    saved = trained.model.settings.get("options", {})
    used = [option.name for option in fields(Options) if trained.recipe.name in option.metadata["recipes"]]
    rows = [f"| {name} | {value} |" for name, value in saved.items() if name in used]
    return ["", "| option | value |", "|---|---|", *rows] if rows else []


def _other_data(trained: Trained) -> list[str]:
    recipe = trained.recipe
    return [f"Word vectors come from {len(recipe.other_text):,} other texts."] if recipe.other_text else []


def _word_list(trained: Trained) -> list[str]:
    warning = "- The model holds words from the data, which may include names. Mind that before sharing it."
    return [] if trained.recipe.name == "default" else [warning]
