"""Test models on labelled rows, and recipes by cross-validation, beside the shipped model."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from winnow_model.errors import WinnowError
from winnow_model.model_file import ModelFile, Task
from winnow_model.recipes import RECIPES
from winnow_model.scanning.comments import Progress
from winnow_model.schema import Sensitivity
from winnow_model.training.folds import Folds, make_folds
from winnow_model.training.guesses import Guess, guess
from winnow_model.training.labelled import Row, count_labels, describe_labels
from winnow_model.training.metrics import Figures, measure
from winnow_model.training.recipe import Learner, Recipe
from winnow_model.training.standing import SHIPPED, Standing, standing


class Comparison(NamedTuple):
    """`figures` and `guesses` have an entry for each recipe, each trained model, and the shipped model."""

    task: Task
    method: list[str]
    figures: list[Figures]
    guesses: list[list[Guess]]
    standings: list[Standing]


def cross_validate(
    learner: Learner, folds: Folds, sensitivity: Sensitivity = "normal"
) -> Iterator[list[Guess]]:
    """The guesses on each fold, by a model that was trained on the others."""
    for number in folds.numbers:
        learned, tested = folds.split(number)
        yield learner.guess(learner.fit(learned), tested, sensitivity)


def compare(
    task: Task,
    rows: Sequence[Row],
    recipes: Sequence[Recipe],
    models: Mapping[str, ModelFile],
    *,
    skip_unfit: bool = False,
    by_row: bool = False,
    sensitivity: Sensitivity = "normal",
    progress: Progress = lambda done, total: None,
) -> Comparison:
    """The recipes share their folds. With `skip_unfit`, one that cannot run is noted and left out."""
    counts = count_labels(rows)
    method = [f"{counts.total():,} labelled rows: {describe_labels(counts)}."]
    fit = []
    for recipe in recipes:
        try:
            recipe.check(rows)
            fit.append(recipe)
        except WinnowError as error:
            if not skip_unfit:
                raise
            method.append(f"The {recipe.name} recipe is left out. {error}")
    shipped, by_shipped = ModelFile.load(task), None
    guesses: dict[str, list[Guess]] = {recipe.name: [] for recipe in fit}
    if fit:
        folds = make_folds(rows, fit[0].seed, by_row=by_row)
        count = len(folds.numbers)
        method.append(f"Recipes are cross-validated in {count} folds, by {folds.unit}.")
        for done, recipe in enumerate(fit):
            learner = recipe.learner(rows, shipped)
            if recipe.builds_on_shipped:
                by_shipped = learner.guess(shipped, range(len(rows)), sensitivity)
            for step, own in enumerate(cross_validate(learner, folds, sensitivity), done * count + 1):
                guesses[recipe.name] += own
                progress(step, len(fit) * count)
    for name, model in models.items():
        guesses[f"{name} model" if name in (*RECIPES, SHIPPED) else name] = guess(model, rows, sensitivity)
    by_shipped = by_shipped or guess(shipped, rows, sensitivity)
    for name in *models, "The shipped model":
        method.append(f"{name} is tested as it is. Rows that it was trained on would flatter it.")
    standings = [standing(task, name, own, by_shipped) for name, own in guesses.items()]
    guesses[SHIPPED] = by_shipped
    figures = [measure(task, name, own) for name, own in guesses.items()]
    return Comparison(task, method, figures, list(guesses.values()), standings)
