"""The card that is saved beside a user's model: what it is, what it learned from, and how good it is."""

from collections.abc import Sequence
from dataclasses import fields
from importlib.metadata import version
from pathlib import Path

from winnow_model.recipes import Options
from winnow_model.recipes.options import CLASSIC_RECIPES
from winnow_model.reports.figure_table import figure_table
from winnow_model.reports.page import counted
from winnow_model.training.labelled import describe_labels
from winnow_model.training.own_model import Trained


def model_card(trained: Trained, path: Path, sources: Sequence[str]) -> str:
    recipe = trained.recipe
    columns = figure_table(recipe.task, [trained.validation, trained.shipped])
    _, *figures = zip(*columns, strict=True)
    lines = [
        f"# {path.name}",
        "",
        f"A {recipe.task} model, trained by Winnow {version('winnow')} with the `{recipe.name}` recipe and "
        f"seed {recipe.seed}. Give it to `winnow serve`, `scan` or `evaluate` with `--{recipe.task}-model`.",
        *_base(trained),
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
        "| figure | yours | shipped |",
        "|---|--:|--:|",
        *(f"| {' | '.join(cells)} |" for cells in figures),
        "",
        trained.standing.text,
        "",
        "## Limits",
        "",
        "- The figures hold for text like this data. Other languages, topics and years will score lower.",
        *_word_list(trained),
    ]
    return "\n".join([*lines, ""])


def validation_method(trained: Trained) -> str:
    return f"Validated on {counted(trained.validation.rows, 'row')} kept out of training, by {trained.unit}."


def _base(trained: Trained) -> list[str]:
    note = "It holds that release's shipped model, with an adjustment. To build on a later one, train again."
    return ["", note] if trained.recipe.builds_on_shipped else []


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
    return [warning] if trained.recipe.name in CLASSIC_RECIPES else []
