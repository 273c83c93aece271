"""Rebuild the shipped sentiment and topic models, and their card's figures: python -m lab.reviews DATA"""

import logging
from pathlib import Path

import click
import torch

from lab.leakage import find_test_texts, refuse_test_texts
from lab.reviews.card import write_card
from lab.reviews.corpus import Row, read_parts
from lab.reviews.sentiment.build import build_sentiment
from lab.reviews.sentiment.encoder import Encoder, pretrained_weights
from lab.reviews.topics.build import build_topics
from lab.reviews.topics.labelled import is_for_tuning, labelled_reviews, sentence_rows
from lab.reviews.vocabulary import pretrained_vocabulary, trim_vocabulary
from lab.reviews.written import written_rows
from lab.reviews.written.synthetic import synthetic_rows
from winnow_model.model_file import TRAINED


def implied_rows(train: list[Row], shared: Path) -> list[Row]:
    """What teaches the sentiment that is only implied. A real sentence may resemble a test text by chance."""
    written = written_rows() + synthetic_rows()
    refuse_test_texts([row.text for row in written], shared)
    real = list(sentence_rows(each for each in labelled_reviews(train) if not is_for_tuning(each[0].text)))
    leaked = set(find_test_texts([row.text for row in real], shared))
    return written + [row for number, row in enumerate(real) if number not in leaked]


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path))
@click.option("--card-only", is_flag=True, help="Only measure the shipped models.")
@click.option(
    "--peers", type=click.Path(path_type=Path), help="Measure the peers too, keeping their answers here."
)
def main(data: Path, card_only: bool, peers: Path | None) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("lab").setLevel(logging.INFO)
    if not card_only:
        build(data)
    write_card(data, peers)


def build(data: Path) -> None:
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    parts = read_parts(data)
    if not parts.train:
        raise click.ClickException(f"{data / 'reviews'} has no *.train.jsonl.gz files.")
    train = parts.train + implied_rows(parts.train, data.parent)
    vocabulary = trim_vocabulary(parts.train, *pretrained_vocabulary())
    sentiment, lstm = build_sentiment(train, parts.tune, vocabulary, Encoder(pretrained_weights()))
    sentiment.save(TRAINED / "sentiment.npz", compress=False)
    rows = parts.train + parts.tune + parts.unseen
    topics = build_topics(rows, [tagged for _, tagged in labelled_reviews(rows)], sentiment, lstm)
    topics.save(TRAINED / "sentiment-topics.npz", compress=False)


if __name__ == "__main__":
    main()
