"""Reviews, and the two kinds of text that pages list in the same way: discussion, and a site's own text."""

import gzip
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec
from scipy.sparse import csr_matrix, vstack
from sklearn.naive_bayes import ComplementNB
from sklearn.utils import gen_batches

from winnow_model.review_lists.classifier import OPENING_CHARACTERS, opening_bags
from winnow_model.text.ngrams import BUCKETS
from winnow_model.training.linear import bag_matrix

WRITTEN = Path(__file__).parent / "written"

# Single sentences, and YouTube comments, would not teach what a review looks like.
NOT_WHOLE_REVIEWS = ("youtube", "dynasent", "mams", "semeval14", "semeval16.", "uci", "sst")
MOST_OF_SOURCE_AND_LANGUAGE = 2500
MOST_OF_LARGE_SOURCE_AND_LANGUAGE = 15_000
LARGE_SOURCE = 100_000
SHORTEST_COMMENT = 25


class Sample(NamedTuple):
    text: str
    kind: str
    language: str
    source: str

    @property
    def is_written(self) -> bool:
        return self.source == "written"


class _Row(msgspec.Struct):
    text: str
    lang: str = ""
    label: str | None = None


def features_of(texts: Sequence[str]) -> csr_matrix:
    bags = (opening_bags(texts[batch]) for batch in gen_batches(len(texts), 4000))
    return vstack([bag_matrix(bag.buckets, bag.sizes, bag.scales, BUCKETS) for bag in bags], format="csr")


def load_samples(data: Path) -> list[Sample]:
    reviews = [
        sample
        for path in sorted((data / "reviews").glob("*.train.jsonl.gz"))
        if not path.name.startswith(NOT_WHOLE_REVIEWS)
        for sample in _capped([_sample(row, "review", path) for row in _read(path)])
    ]
    written = list(read_written())
    return [*reviews, *_comments(data / "spam", reviews + written), *written]


def read_written() -> Iterator[Sample]:
    """A file for each language, in which a line such as `[site]` names the kind of the lines below it."""
    for path in sorted(WRITTEN.glob("*.txt")):
        kind = ""
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("["):
                kind = line.strip("[]")
            else:
                yield Sample(line, kind, path.stem, "written")


def _comments(folder: Path, known: Sequence[Sample]) -> Iterator[Sample]:
    """The files do not say a comment's language, so it is guessed from the texts whose language is known."""
    examples = _capped(known, 300)
    guesser = ComplementNB(alpha=0.01).fit(
        features_of([sample.text for sample in examples]), [sample.language for sample in examples]
    )
    for path in sorted(folder.rglob("*.jsonl.gz")):
        rows = [row for row in _read(path) if row.label != "spam" and len(row.text) >= SHORTEST_COMMENT]
        languages = guesser.predict(features_of([row.text[:60] for row in rows])).tolist()
        samples = [
            _sample(row, "discussion", path)._replace(language=language)
            for row, language in zip(rows, languages, strict=True)
        ]
        is_large = len(samples) > LARGE_SOURCE
        yield from _capped(
            samples, MOST_OF_LARGE_SOURCE_AND_LANGUAGE if is_large else MOST_OF_SOURCE_AND_LANGUAGE
        )


def _read(path: Path) -> list[_Row]:
    return msgspec.json.Decoder(_Row).decode_lines(gzip.decompress(path.read_bytes()))


def _sample(row: _Row, kind: str, path: Path) -> Sample:
    return Sample(row.text[:OPENING_CHARACTERS], kind, row.lang, path.name.split(".")[0])


def _capped(samples: Sequence[Sample], most: int = MOST_OF_SOURCE_AND_LANGUAGE) -> list[Sample]:
    by_language = defaultdict(list)
    for sample in dict.fromkeys(samples):
        by_language[sample.language].append(sample)
    choose = random.Random(0).sample
    return [sample for alike in by_language.values() for sample in choose(alike, min(most, len(alike)))]
