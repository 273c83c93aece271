"""Train a model on the user's own rows, with figures from rows that it was not shown."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec import structs

from winnow_model.files import CommentRow
from winnow_model.model_file import ModelFile
from winnow_model.training.folds import make_folds
from winnow_model.training.guesses import Guess
from winnow_model.training.labelled import Row, count_labels
from winnow_model.training.metrics import Figures, measure
from winnow_model.training.recipe import Recipe
from winnow_model.training.standing import SHIPPED, Standing, standing

_OWN = "yours"


@dataclass(frozen=True)
class Trained:
    """`validation` is of twins of `model` that each lacked whole `unit`s. `shipped` is on those rows."""

    model: ModelFile
    recipe: Recipe
    labels: Counter[str]
    unit: str
    validation: Figures
    shipped: Figures
    standing: Standing


def train(recipe: Recipe, rows: Sequence[Row], on_validated: Callable[[], None] = lambda: None) -> Trained:
    labels = count_labels(rows)
    recipe.check(rows)
    folds, shipped = make_folds(rows, recipe.seed), ModelFile.load(recipe.task)
    learner = recipe.learner(rows, shipped)

    def variety(number: int) -> int:
        return len({rows[at].label for at in folds.split(number)[1]} - {None})

    own: list[Guess] = []
    by_shipped: list[Guess] = []
    # An adjustment is quick to fit, so every row gets its turn. Other recipes are tested on one fold.
    for number in folds.numbers if recipe.builds_on_shipped else [max(folds.numbers, key=variety)]:
        learned, tested = folds.split(number)
        own += learner.guess(learner.fit(learned), tested, "normal")
        by_shipped += learner.guess(shipped, tested, "normal")
    on_validated()
    return Trained(
        learner.fit(range(len(rows))),
        recipe,
        labels,
        folds.unit,
        measure(recipe.task, _OWN, own),
        measure(recipe.task, SHIPPED, by_shipped),
        standing(recipe.task, "Yours", own, by_shipped),
    )


def with_corrections(rows: Sequence[CommentRow], corrections: Sequence[CommentRow]) -> list[CommentRow]:
    """A correction relabels its comment where the rows hold it, and is otherwise one more row."""

    def key(row: CommentRow) -> tuple[str | None, str]:
        return row.comment.author, row.comment.text

    labels = {key(correction): correction.label for correction in corrections}
    present = set(map(key, rows))
    relabelled = [structs.replace(row, label=labels.get(key(row), row.label)) for row in rows]
    return relabelled + [correction for correction in corrections if key(correction) not in present]
