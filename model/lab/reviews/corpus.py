"""The labelled reviews that the shipped model learns from."""

import gzip
from pathlib import Path
from typing import Literal

import msgspec

from winnow_model.schema import Sentiment

# No part of the model trains on these, so they show how it fares on a site that it has never seen.
UNSEEN_SOURCES = ("amazon_3class", "coffee_de", "goodreads", "uci_sentences", "yelp")
CALIBRATION_SHARE = 25


class Aspect(msgspec.Struct):
    label: str
    term: str | None = None


class Row(msgspec.Struct):
    """A labelled text. `stars` refines `label`; `accept` lists the labels that pass a behavioural test."""

    text: str
    label: Sentiment | None
    stars: int | None = None
    lang: str = ""
    source: str = ""
    item: str | None = None
    aspects: list[Aspect] | None = None
    accept: list[Sentiment] | None = None


def read_rows(data: Path, split: Literal["train", "test"]) -> list[Row]:
    rows = []
    for path in sorted((data / "reviews").glob(f"*.{split}.jsonl.gz")):
        source = path.name.partition(".")[0]
        for row in msgspec.json.Decoder(Row).decode_lines(gzip.decompress(path.read_bytes())):
            row.source = source
            rows.append(row)
    return rows


def hold_out(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """Split into rows to learn from and rows to calibrate on: whole sources, and a slice of the others."""
    learning: list[Row] = []
    calibration: list[Row] = []
    for number, row in enumerate(rows):
        # Runs of neighbours go together, because edits of one review stand side by side.
        held = row.source in UNSEEN_SOURCES or (number // 20) % CALIBRATION_SHARE == 0
        (calibration if held else learning).append(row)
    return learning, calibration
