"""Test a model on labelled rows, or a recipe by cross-validation. Both go through the same code as a scan."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple, cast

from winnow_model.files import CommentRow, ReviewRow
from winnow_model.model_file import ModelFile, Task
from winnow_model.scanning import scan_comments, scan_reviews
from winnow_model.scanning.comments import Progress
from winnow_model.schema import Sensitivity
from winnow_model.training.folds import make_folds
from winnow_model.training.labelled import Row, check_trainable, count_labels, describe_labels
from winnow_model.training.metrics import Figures, Guess, measure
from winnow_model.training.recipe import Recipe


class Comparison(NamedTuple):
    """`figures` and `guesses` have an entry for each recipe, and then for each trained model."""

    task: Task
    method: list[str]
    figures: list[Figures]
    guesses: list[list[Guess]]


def guess(model: ModelFile, rows: Sequence[Row], sensitivity: Sensitivity = "normal") -> list[Guess]:
    """A guess for each labelled row."""
    if model.task == "spam":
        verdicts = scan_comments(cast(Sequence[CommentRow], rows), model, sensitivity=sensitivity)
        return [
            Guess(row.place, row.text, row.label, "spam" if verdict.spam else "ham", verdict.score)
            for row, verdict in verdicts
            if row.label
        ]
    results = scan_reviews(cast(list[ReviewRow], [row for row in rows if row.label]), model)
    return [
        Guess(row.place, row.text, str(row.label), result.sentiment, (result.polarity + 1) / 2)
        for row, result in results
    ]


def compare(
    rows: Sequence[Row],
    recipes: Sequence[Recipe],
    models: Mapping[str, ModelFile],
    *,
    by_row: bool = False,
    sensitivity: Sensitivity = "normal",
    progress: Progress = lambda done, total: None,
) -> Comparison:
    """Cross-validate the recipes, all on the same folds, and test the trained models as they are."""
    task = recipes[0].task if recipes else next(iter(models.values())).task
    counts = count_labels(rows)
    method = [f"{counts.total():,} labelled rows: {describe_labels(counts)}."]
    guesses: dict[str, list[Guess]] = {recipe.name: [] for recipe in recipes}
    if recipes:
        check_trainable(task, rows)
        folds = make_folds(rows, recipes[0].seed, by_row=by_row)
        method.append(f"Recipes are cross-validated in {len(folds.numbers)} folds, by {folds.unit}.")
        # Every recipe's first fold comes first, so that a missing extra shows early.
        steps = list(product(folds.numbers, recipes))
        for done, (number, recipe) in enumerate(steps):
            progress(done, len(steps))
            learned, tested = folds.split(rows, number)
            guesses[recipe.name] += guess(recipe.fit(learned), tested, sensitivity)
    for name, model in models.items():
        guesses[f"{name} model" if name in guesses else name] = guess(model, rows, sensitivity)
        method.append(f"The {name} model is tested as it is. Rows that it was trained on would flatter it.")
    figures = [measure(task, name, own) for name, own in guesses.items()]
    return Comparison(task, method, figures, list(guesses.values()))
