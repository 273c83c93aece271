"""The classic recipes and the from-scratch spam recipe, beside the published figures.

python benchmarks/recipes.py ../shared/data [forest|word2vec|keras|tubespam]...
"""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

import click
from msgspec import structs

from winnow_model import SpamJudge
from winnow_model.files import CommentRow, Reader, ReviewRow
from winnow_model.model_file import ModelFile
from winnow_model.recipes import Options
from winnow_model.recipes.grid import search_grid
from winnow_model.training.evaluation import cross_validate
from winnow_model.training.folds import make_folds
from winnow_model.training.labelled import Row, labelled_comments, labelled_reviews
from winnow_model.training.metrics import measure
from winnow_model.training.recipe import Recipe

OTHER_REVIEWS = ("amazon_earphones", "amazon_stars", "cebab", "sst", "yelp")
TRAINING_SHARE = 0.7


def tubespam_rows(data: Path) -> list[CommentRow]:
    """Without their dates: the rows that lack one are all spam, which would give them away."""
    rows = labelled_comments(Reader().comments(data / "spam/tubespam.jsonl.gz"))
    return [structs.replace(row, comment=structs.replace(row.comment, published=None)) for row in rows]


def uci_rows(data: Path) -> list[ReviewRow]:
    return labelled_reviews(Reader().reviews(*sorted(data.glob("reviews/uci_sentences.*"))))


def accuracy(recipe: Recipe, rows: Sequence[Row], *, by_row: bool = True) -> float:
    folds = cross_validate(recipe.learner(rows, ModelFile.load(recipe.task)), make_folds(rows, by_row=by_row))
    return measure(recipe.task, recipe.name, [guess for fold in folds for guess in fold]).accuracy


def forest(data: Path) -> None:
    rows, plain = tubespam_rows(data), Recipe("spam", "forest")
    print(f"forest on TubeSpam, 5 folds by row: {accuracy(plain, rows):.3f} (published 0.94)")
    print(f"  by video: {accuracy(plain, rows, by_row=False):.3f}")
    texts, labels = [row.text for row in rows], [str(row.label) for row in rows]
    best = search_grid("spam", texts, labels, make_folds(rows, by_row=True).held, Options(), seed=0)
    searched = Recipe("spam", "forest", Options(**best))
    print(f"  by row, the best of the grid, {best}: {accuracy(searched, rows):.3f} (published 0.958)")


def word2vec(data: Path) -> None:
    paths = [data / f"reviews/{name}.train.jsonl.gz" for name in OTHER_REVIEWS]
    other_text = tuple(row.text for row in Reader().reviews(*paths))
    for name, options in ("Word2Vec", Options()), ("Doc2Vec", Options(doc2vec=True)):
        recipe = Recipe("sentiment", "word2vec-knn", options, other_text=other_text)
        print(f"{name} and kNN on the UCI sentences: {accuracy(recipe, uci_rows(data)):.3f} (published 0.76)")


def keras(data: Path) -> None:
    for name in "logistic", "keras-logistic":
        print(f"{name} on TubeSpam: {accuracy(Recipe('spam', name), tubespam_rows(data)):.3f}")
        print(f"{name} on the UCI sentences: {accuracy(Recipe('sentiment', name), uci_rows(data)):.3f}")


def tubespam(data: Path) -> None:
    """The paper's protocol: a model for each video, trained on the first 70% of each of its classes."""
    videos: dict[str, list[CommentRow]] = defaultdict(list)
    for row in tubespam_rows(data):
        # A stated kind keeps out the shipped model, which has seen TubeSpam and would supply one.
        videos[row.section].append(structs.replace(row, kind="promotion"))
    scores = []
    for video, rows in videos.items():
        classes = [[row.place for row in rows if row.label == label] for label in ("ham", "spam")]
        early = {place for places in classes for place in places[: int(TRAINING_SHARE * len(places))]}
        learned, tested = ([row for row in rows if (row.place in early) == side] for side in (True, False))
        judge = SpamJudge(Recipe("spam", "from-scratch").fit(learned))
        verdicts = judge.judge([row.comment for row in tested])
        pairs = zip(tested, verdicts, strict=True)
        scores.append(fmean((verdict.score > 0.5) == (row.label == "spam") for row, verdict in pairs))
        print(f"from-scratch on {video}: {scores[-1]:.2%}")
    print(f"from-scratch under TubeSpam's protocol: {fmean(scores):.2%} (published 96.5%)")


PARTS = {part.__name__: part for part in (forest, word2vec, keras, tubespam)}


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(data: Path, parts: tuple[str, ...]) -> None:
    for part in parts or PARTS:
        PARTS[part](data)


if __name__ == "__main__":
    main()
