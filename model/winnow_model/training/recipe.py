"""Fit a model by any recipe, to labelled rows."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from importlib.util import find_spec
from typing import Protocol, cast

from winnow_model.errors import WinnowError
from winnow_model.extras import import_extra
from winnow_model.files import CommentRow, ReviewRow
from winnow_model.model_file import ModelFile, Task
from winnow_model.recipes import RECIPES, Options
from winnow_model.recipes.classifier import fit_classic
from winnow_model.recipes.grid import search_grid
from winnow_model.recipes.spam import with_explanations
from winnow_model.schema import Sensitivity, Sentiment
from winnow_model.training.adapted.sentiment import SentimentAdapter
from winnow_model.training.adapted.spam import SpamAdapter
from winnow_model.training.folds import make_folds
from winnow_model.training.guesses import Guess, guess
from winnow_model.training.labelled import Row, check_trainable
from winnow_model.training.sentiment import train_linear
from winnow_model.training.spam.fit import train_spam
from winnow_model.training.spam.from_rows import as_sections, kinds_of

_EXTRAS = {"keras-logistic": "keras", "word2vec-knn": "gensim"}


class Learner(Protocol):
    """A recipe with its rows, which are then named by their positions."""

    def fit(self, positions: Sequence[int]) -> ModelFile: ...

    def guess(self, model: ModelFile, positions: Sequence[int], sensitivity: Sensitivity) -> list[Guess]:
        """`model` is one that `fit` gave, or the shipped one that the learner was made with."""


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

    @property
    def builds_on_shipped(self) -> bool:
        return self.name == "default"

    def check(self, rows: Sequence[Row]) -> None:
        """Raise at once what would stop this recipe later."""
        if (extra := _EXTRAS.get(self.name)) and not find_spec(extra):
            import_extra(extra, extra)
        if not self.builds_on_shipped:
            check_trainable(self.task, rows)

    def learner(self, rows: Sequence[Row], shipped: ModelFile) -> Learner:
        if not self.builds_on_shipped:
            return _FromScratch(self, rows)
        if self.task == "spam":
            return SpamAdapter(cast(Sequence[CommentRow], rows), shipped)
        return SentimentAdapter(cast(Sequence[ReviewRow], rows), shipped)

    def fit(self, rows: Sequence[Row]) -> ModelFile:
        if self.builds_on_shipped:
            return self.learner(rows, ModelFile.load(self.task)).fit(range(len(rows)))
        if self.task == "spam" and self.name == "from-scratch":
            sections = as_sections(cast(Sequence[CommentRow], rows), self.seed)
            return train_spam(sections, self.seed)
        rows = [row for row in rows if row.label]
        texts, labels = [row.text for row in rows], [str(row.label) for row in rows]
        if self.name == "from-scratch":
            return train_linear(texts, cast(list[Sentiment], labels), self.seed)
        options = self.options
        if options.grid_search and self.name == "forest":
            best = search_grid(self.task, texts, labels, make_folds(rows, self.seed).held, options, self.seed)
            options = replace(options, **best)
        model = fit_classic(self.task, self.name, texts, labels, options, self.seed, self.other_text)
        if self.task == "spam":
            return with_explanations(model, texts, kinds_of(cast(list[CommentRow], rows)))
        return model


@dataclass(frozen=True)
class _FromScratch:
    recipe: Recipe
    rows: Sequence[Row]

    def fit(self, positions: Sequence[int]) -> ModelFile:
        return self.recipe.fit([self.rows[at] for at in positions])

    def guess(self, model: ModelFile, positions: Sequence[int], sensitivity: Sensitivity) -> list[Guess]:
        return guess(model, [self.rows[at] for at in positions], sensitivity)
