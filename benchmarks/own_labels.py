"""What 300 of a user's labels add to the shipped models, on rows that those did not train on.

python benchmarks/own_labels.py ../shared/data [spam|sentiment]... [--part tune]
"""

import gzip
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import fmean

import click
import msgspec

from lab.reviews.corpus import TUNING_SOURCE
from lab.spam.parts import part_of
from winnow_model.files import CommentRow, Reader
from winnow_model.model_file import ModelFile, Task
from winnow_model.training.labelled import Row, labelled_comments, labelled_reviews
from winnow_model.training.metrics import Figures, measure
from winnow_model.training.recipe import Recipe

LABELS, HANDFUL = 300, 8
SPAM_SETS = {
    "ordinary pages": ["2026/pages"],
    "campaigns, with hard real comments": ["2026/dump"],
    "earlier English": [
        "money-recent",
        "money-recent-mined",
        "general-recent",
        "general-recent-mined",
        "genres-2023",
    ],
    "Instagram scams": ["instagram-scams-2023"],
    "Indonesian gambling": ["gambling-id-2025"],
}
REVIEW_SETS = ("amazon_3class", "goodreads", "uci_sentences", TUNING_SOURCE)
MOST_REVIEWS = 800
MOST_OF_A_VIDEO = 3100


def spam_rows(data: Path, names: list[str], part: str) -> list[CommentRow]:
    """Unread rows stay as context. Of the dump, only the videos that hold spam."""
    cells = []
    for name in names:
        lines = gzip.decompress((data / f"spam/{name}.jsonl.gz").read_bytes())
        videos: dict[str | None, list[dict[str, str]]] = {}
        for row in msgspec.json.Decoder().decode_lines(lines):
            if part_of(Path(name).name, row.get("video"), row["text"]) == part:
                videos.setdefault(row.get("video"), []).append(row)
        for rows in videos.values():
            if name != "2026/dump" or any(row["label"] == "spam" for row in rows):
                cells += Random(0).sample(rows, MOST_OF_A_VIDEO) if len(rows) > MOST_OF_A_VIDEO else rows
    return labelled_comments(Reader(complain=lambda problem: None).comments_from(cells, names[0]))


def review_rows(data: Path, name: str, part: str) -> Sequence[Row]:
    path = data / f"reviews/{name}.{'test' if part == 'test' else 'train'}.jsonl.gz"
    rows = labelled_reviews(Reader(complain=lambda problem: None).reviews(path))
    return Random(0).sample(rows, min(len(rows), MOST_REVIEWS))


def group_of(row: Row) -> str:
    """Its video or item. Without one, the opening that a script's copies share."""
    named = row.video.id if isinstance(row, CommentRow) else row.item
    return str(named or "".join(filter(str.isalpha, row.text.lower()))[:24])


def halves(rows: Sequence[Row], seeds: int) -> Iterator[tuple[list[int], list[int]]]:
    """Labelled positions, shuffled, with no group on both sides. Each half takes its turn as the user's."""
    for seed in range(seeds):
        groups = sorted(set(map(group_of, rows)))
        chosen = set(Random(seed).sample(groups, len(groups) // 2))
        positions = [at for at in Random(seed).sample(range(len(rows)), len(rows)) if rows[at].label]
        one, other = (
            [at for at in positions if (group_of(rows[at]) in chosen) == side] for side in (True, False)
        )
        yield from ((one, other), (other, one))


def change(pairs: list[tuple[Figures, Figures]], figure: str, digits: int) -> str:
    """Means over the trials, and the range of the change in points."""
    shares = [(getattr(old, figure), getattr(new, figure)) for old, new in pairs]
    before, after = zip(*((100 * old, 100 * new) for old, new in shares if old is not None), strict=True)
    gains = [new - old for old, new in zip(before, after, strict=True)]
    return (
        f"{fmean(before):.{digits}f}% → {fmean(after):.{digits}f}% "
        f"({min(gains):+.{digits}f} to {max(gains):+.{digits}f})"
    )


def report(task: Task, name: str, rows: Sequence[Row], shipped: ModelFile, seeds: int) -> float:
    """Print a row of the table for each size of training set, and return the mean gain from `LABELS`."""
    learner, main = Recipe(task).learner(rows, shipped), "recall" if task == "spam" else "accuracy"
    many, few = [], []
    for own, others in halves(rows, seeds):
        handful = [at for at in own if rows[at].label in ("spam", "negative")][:HANDFUL]
        models = shipped, learner.fit(own[:LABELS]), learner.fit(handful)
        before, *after = (measure(task, name, learner.guess(model, others, "normal")) for model in models)
        many.append((before, after[0]))
        few.append((before, after[1]))
    for size, pairs in (LABELS, many), (HANDFUL, few):
        alarms = f" {change(pairs, 'false_alarms', 2)} |" if task == "spam" else ""
        print(f"| {name} | {size} | {change(pairs, main, 1)} |{alarms}", flush=True)
    return fmean(
        getattr(new, main) - getattr(old, main) for old, new in many if getattr(old, main) is not None
    )


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("tasks", nargs=-1, type=click.Choice(["spam", "sentiment"]))
@click.option("--part", type=click.Choice(["tune", "test"]), default="test")
@click.option("--seeds", default=3, help="Each gives two trials.")
def main(data: Path, tasks: tuple[Task, ...], part: str, seeds: int) -> None:
    for task in tasks or ("spam", "sentiment"):
        shipped, gains = ModelFile.load(task), []
        for name in SPAM_SETS if task == "spam" else REVIEW_SETS:
            rows = spam_rows(data, SPAM_SETS[name], part) if task == "spam" else review_rows(data, name, part)
            gains.append(report(task, name, rows, shipped, seeds))
        print(f"Mean gain in {task} from {LABELS} labels: {100 * fmean(gains):+.1f} points")


if __name__ == "__main__":
    main()
