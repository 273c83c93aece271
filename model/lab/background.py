"""Count how common each hashed n-gram is in everyday writing, so that a user's labels cannot make it spam.

python -m lab.background ../shared/data
"""

import gzip
from collections.abc import Iterator
from pathlib import Path
from random import Random

import click
import msgspec
import numpy as np

from lab.reviews.corpus import read_rows
from lab.spam.corpus import Row
from lab.spam.parts import part_of
from winnow_model.model_file import TRAINED, ModelFile
from winnow_model.schema import Comment, Video
from winnow_model.spam.adapted import comment_bags, texts_and_names
from winnow_model.text.ngrams import BUCKETS

_FEWEST, _MOST = 500, 8000  # Texts in a sample.
_BY_CHANCE = 2  # So many texts of a sample can share a bucket without sharing an n-gram.
_RARE = 0.001  # A smaller share makes no difference, and is left out to keep the file small.
_COMMENT_LENGTH = 200


def samples(data: Path) -> Iterator[list[Comment]]:
    """The real comments of each file, and reviews for the languages that those lack: training rows only."""
    for path in sorted((data / "spam").rglob("*.jsonl.gz")):
        source = path.name.removesuffix(".jsonl.gz")
        rows = msgspec.json.Decoder(Row).decode_lines(gzip.decompress(path.read_bytes()))
        yield [row for row in rows if row.label != "spam" and part_of(source, row.video, row.text) == "train"]
    reviews = read_rows(data, "train")
    for language in {review.lang for review in reviews}:
        yield [Comment(text=each.text[:_COMMENT_LENGTH]) for each in reviews if each.lang == language]


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data: Path) -> None:
    """An n-gram gets its highest share in any sample, so that a small language's words are common too."""
    shares = np.zeros((2, BUCKETS))
    for comments in samples(data):
        if len(comments) >= _FEWEST:
            chosen = Random(0).sample(comments, min(len(comments), _MOST))
            bags = comment_bags(texts_and_names(chosen, Video()))
            counts = np.array([np.bincount(each.buckets, minlength=BUCKETS) for each in bags])
            shares = np.maximum(shares, (counts - _BY_CHANCE) / len(chosen))
    arrays = {"shares": np.where(shares < _RARE, 0, shares).astype(np.float16).ravel()}
    ModelFile("spam", "background", arrays=arrays).save(TRAINED / "spam-background.npz")


if __name__ == "__main__":
    main()
