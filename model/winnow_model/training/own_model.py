"""Train a model on the user's own rows, with figures from rows that it was not shown."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec import structs

from winnow_model.files import CommentRow
from winnow_model.model_file import ModelFile
from winnow_model.training.evaluation import guess
from winnow_model.training.folds import make_folds
from winnow_model.training.labelled import Row, check_trainable, count_labels
from winnow_model.training.metrics import Figures, measure
from winnow_model.training.recipe import Recipe


@dataclass(frozen=True)
class Trained:
    """`validation` is of a twin of `model` that was trained without one fold of whole `unit`s."""

    model: ModelFile
    recipe: Recipe
    labels: Counter[str]
    unit: str
    validation: Figures


def train(recipe: Recipe, rows: Sequence[Row], on_validated: Callable[[], None] = lambda: None) -> Trained:
    check_trainable(recipe.task, rows)
    folds = make_folds(rows, recipe.seed)

    def variety(number: int) -> int:
        return len({row.label for row in folds.split(rows, number)[1]} - {None})

    learned, tested = folds.split(rows, max(folds.numbers, key=variety))
    validation = measure(recipe.task, recipe.name, guess(recipe.fit(learned), tested))
    on_validated()
    return Trained(recipe.fit(rows), recipe, count_labels(rows), folds.unit, validation)


def with_corrections(rows: Sequence[CommentRow], corrections: Sequence[CommentRow]) -> list[CommentRow]:
    """A correction relabels its comment where the rows hold it, and is otherwise one more row."""

    def key(row: CommentRow) -> tuple[str | None, str]:
        return row.comment.author, row.comment.text

    labels = {key(correction): correction.label for correction in corrections}
    present = set(map(key, rows))
    relabelled = [structs.replace(row, label=labels.get(key(row), row.label)) for row in rows]
    return relabelled + [correction for correction in corrections if key(correction) not in present]
