"""Measure an analyser on the test part. Every sample is drawn with a fixed seed."""

import json
import random
import runpy
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

import msgspec
from sklearn.metrics import balanced_accuracy_score

from lab.reviews.corpus import Row, group
from winnow_model.reviews import ReviewAnalyser
from winnow_model.schema import Review, ReviewResult

ROWS_PER_CLASS = 200
STAR_ROWS = 300


def polar_sample(rows: Sequence[Row], per_class: int = ROWS_PER_CLASS) -> list[Row]:
    """Negative and positive rows. A smaller sample is part of a larger one."""
    by_label = group(random.Random(0).sample(rows, len(rows)), lambda row: row.label or "")
    return [*by_label["negative"][:per_class], *by_label["positive"][:per_class]]


def results(analyser: ReviewAnalyser, rows: Sequence[Row]) -> list[ReviewResult]:
    return analyser.analyse([Review(text=row.text) for row in rows]).results


def sign_accuracy(rows: Sequence[Row], polarities: Sequence[float]) -> float:
    truths = [row.label == "positive" for row in rows]
    return float(balanced_accuracy_score(truths, [polarity > 0 for polarity in polarities]))


def accuracy(analyser: ReviewAnalyser, rows: Sequence[Row]) -> float:
    return sign_accuracy(rows, [result.polarity for result in results(analyser, rows)])


def star_error(analyser: ReviewAnalyser, rows: Sequence[Row]) -> float:
    """With the ratings in their natural shares, three stars included."""
    sample = random.Random(0).sample(rows, min(STAR_ROWS, len(rows)))
    found = results(analyser, sample)
    return fmean(abs(result.stars - (row.stars or 0)) for row, result in zip(sample, found, strict=True))


def share_right(analyser: ReviewAnalyser, rows: Sequence[Row]) -> float:
    """In three classes."""
    found = results(analyser, rows)
    return fmean(
        each.sentiment in {*(row.accept or ()), row.label} for row, each in zip(rows, found, strict=True)
    )


def read_cases(path: Path) -> list[Row]:
    return msgspec.json.Decoder(Row).decode_lines(path.read_bytes())


def gist_scorer(
    analyser: ReviewAnalyser, folder: Path
) -> tuple[list[Any], Callable[[list[Any]], dict[str, float]]]:
    """The labelled pages, and the function that scores some of them. Both come with the data."""
    score = runpy.run_path(str(folder / "score.py"))["score"]
    lines = (folder / "pages.jsonl").read_text(encoding="utf-8").strip().split("\n")

    def analyse(request: dict[str, Any]) -> Any:
        return msgspec.to_builtins(analyser.analyse(msgspec.convert(request["reviews"], list[Review])))

    return list(map(json.loads, lines)), lambda pages: dict(score(pages, analyse))
