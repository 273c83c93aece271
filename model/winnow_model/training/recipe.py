"""Fit a model by any recipe, to labelled rows."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import cast

from winnow_model.errors import WinnowError
from winnow_model.files import CommentRow
from winnow_model.model_file import ModelFile, Task
from winnow_model.recipes import RECIPES, Options
from winnow_model.recipes.classifier import fit_classic
from winnow_model.recipes.grid import search_grid
from winnow_model.recipes.spam import with_explanations
from winnow_model.schema import Sentiment
from winnow_model.training.folds import make_folds
from winnow_model.training.labelled import Row
from winnow_model.training.sentiment import train_linear
from winnow_model.training.spam.fit import train_spam
from winnow_model.training.spam.from_rows import as_sections, kinds_of


@dataclass(frozen=True)
class Recipe:
    """`other_text` is unlabelled text for `word2vec-knn` to learn its vectors from."""

    task: Task
    name: str = "default"
    options: Options = field(default_factory=Options)
    seed: int = 0
    other_text: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.name not in RECIPES:
            raise WinnowError(f"There is no recipe {self.name!r}. The recipes are: {', '.join(RECIPES)}.")

    def fit(self, rows: Sequence[Row]) -> ModelFile:
        if self.task == "spam" and self.name == "default":
            sections = as_sections(cast(Sequence[CommentRow], rows), self.seed)
            return train_spam(sections, self.seed)
        rows = [row for row in rows if row.label]
        texts, labels = [row.text for row in rows], [str(row.label) for row in rows]
        if self.name == "default":
            return train_linear(texts, cast(list[Sentiment], labels), self.seed)
        options = self.options
        if options.grid_search and self.name == "forest":
            best = search_grid(self.task, texts, labels, make_folds(rows, self.seed).held, options, self.seed)
            options = replace(options, **best)
        model = fit_classic(self.task, self.name, texts, labels, options, self.seed, self.other_text)
        if self.task == "spam":
            return with_explanations(model, texts, kinds_of(cast(list[CommentRow], rows)))
        return model
