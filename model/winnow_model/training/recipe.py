"""Fit a model by any recipe, to labelled rows."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import cast, get_args

from msgspec import structs

from winnow_model.errors import WinnowError
from winnow_model.files import CommentRow
from winnow_model.model_file import ModelFile, Task
from winnow_model.recipes import RECIPES, Options
from winnow_model.recipes.classifier import fit_classic
from winnow_model.recipes.grid import search_grid
from winnow_model.recipes.spam import with_explanations
from winnow_model.scanning.comments import WINDOW, completed
from winnow_model.schema import Comment, Kind, Sentiment
from winnow_model.spam import SpamJudge
from winnow_model.training.folds import make_folds
from winnow_model.training.labelled import Row
from winnow_model.training.sentiment.ngrams import train_linear
from winnow_model.training.spam.examples import Example, Section
from winnow_model.training.spam.fit import train_spam

KINDS: tuple[Kind, ...] = get_args(Kind)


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
            return train_spam(as_sections(cast(Sequence[CommentRow], rows)), self.seed)[0]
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
            return with_explanations(model, texts, _kinds(cast(list[CommentRow], rows)))
        return model


def as_sections(rows: Sequence[CommentRow]) -> list[Section]:
    by_section = defaultdict(list)
    for row in rows:
        by_section[row.section].append(row)
    sections: list[Section] = []
    for name, members in by_section.items():
        examples = [
            Example(row.comment, row.label == "spam" if row.label else None, _kind(row)) for row in members
        ]
        video = reduce(completed, (row.video for row in members))
        sections += Section(examples, structs.replace(video, id=name)).windows(WINDOW)
    return sections


def _kind(row: CommentRow) -> Kind | None:
    return next((kind for kind in KINDS if kind == row.kind), None)


def _kinds(rows: Sequence[CommentRow]) -> list[Kind | None]:
    """Spam of no stated kind takes the one that the shipped model gives it, or else the broadest."""
    unknown = list({row.text: None for row in rows if row.label == "spam" and not _kind(row)})
    verdicts = SpamJudge.load().judge([Comment(text=text) for text in unknown], sensitivity="high")
    guessed = {text: verdict.kind for text, verdict in zip(unknown, verdicts, strict=True)}
    return [(_kind(row) or guessed[row.text] or "promotion") if row.label == "spam" else None for row in rows]
