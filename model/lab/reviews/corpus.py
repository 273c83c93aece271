"""The public reviews, and their three frozen parts: train, tune and test."""

import gzip
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from lab.leakage import find_test_texts
from winnow_model.schema import Sentiment

# The sentiment model neither trains nor tunes on these, so they show how it fares on a new site.
UNSEEN_SOURCES = ("amazon_3class", "coffee_de", "goodreads", "uci_sentences")
# The blend is fitted on the whole of this source, and on one run of neighbours in so many of the others.
TUNING_SOURCE = "yelp"
TUNING_RUN, TUNING_EVERY = 20, 25


class Aspect(msgspec.Struct):
    label: str
    term: str | None = None
    category: str | None = None


class Row(msgspec.Struct):
    """A labelled text. `stars` refines `label`; `accept` lists the labels that pass a behavioural test."""

    text: str
    label: Sentiment | None
    stars: int | None = None
    lang: str = ""
    source: str = ""
    domain: str = ""
    item: str | None = None
    aspects: list[Aspect] | None = None
    accept: list[Sentiment] | None = None


class Parts(NamedTuple):
    """The rows of the training files. The test part is the test files."""

    train: list[Row]
    tune: list[Row]
    unseen: list[Row]


def read_rows(data: Path, split: Literal["train", "test"]) -> list[Row]:
    rows = []
    for path in sorted((data / "reviews").glob(f"*.{split}.jsonl.gz")):
        source = path.name.partition(".")[0]
        for row in msgspec.json.Decoder(Row).decode_lines(gzip.decompress(path.read_bytes())):
            row.source = source
            rows.append(row)
    return rows


def read_parts(data: Path) -> Parts:
    """Rows that hold a test text are in no part. Neighbours go together, as edits of one review are such."""
    rows = read_rows(data, "train")
    leaked = set(find_test_texts([row.text for row in rows], data.parent))
    parts = Parts([], [], [])
    for number, row in enumerate(rows):
        if number in leaked:
            continue
        if row.source in UNSEEN_SOURCES:
            parts.unseen.append(row)
        elif row.source == TUNING_SOURCE or number // TUNING_RUN % TUNING_EVERY == 0:
            parts.tune.append(row)
        else:
            parts.train.append(row)
    return parts


def group(rows: Iterable[Row], key: Callable[[Row], str]) -> dict[str, Sequence[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return dict(groups)
