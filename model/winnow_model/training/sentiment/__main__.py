"""Rebuild the shipped sentiment model: python -m winnow_model.training.sentiment DATA_DIR"""

import logging
from collections.abc import Sequence
from pathlib import Path

import click
import numpy as np
import torch

from winnow_model.model_file import TRAINED, ModelFile
from winnow_model.reviews.cascade import Readers
from winnow_model.reviews.segments import outline
from winnow_model.reviews.tokens import Passage, Tokeniser, opening_and_ending
from winnow_model.reviews.topics import lexicon
from winnow_model.training.sentiment.blend import fit_blends, gather_evidence
from winnow_model.training.sentiment.corpus import Row, hold_out, read_rows
from winnow_model.training.sentiment.course import Course
from winnow_model.training.sentiment.examples import balance
from winnow_model.training.sentiment.export import to_onnx
from winnow_model.training.sentiment.lexicon import train_lexicon
from winnow_model.training.sentiment.ngrams import Arrays, fit_ngrams
from winnow_model.training.sentiment.vocabulary import pretrained_vocabulary, trim_vocabulary
from winnow_model.training.sentiment.written_rows import written_rows

# The encoder reads a review when the quick readers' log-odds are nearer to 0 than this.
DOUBT = 1.5
NGRAM_TOKENS = 400


def train_cascade(rows: list[Row]) -> ModelFile:
    learning, calibration = hold_out(rows)
    arrays = trim_vocabulary(learning)
    tokeniser = Tokeniser(arrays["tokeniser"])
    learning += written_rows()
    passages = [tokeniser.passage(outline(row.text)) for row in learning]
    arrays |= _train_ngrams(learning, passages)

    course = Course(learning, passages, torch.from_numpy(arrays["vectors"] * arrays["vector_scales"]))
    skimmer = course.train_skimmer()
    encoder = course.tune_encoder(course.prune_encoder(), skimmer)
    course.finish(skimmer, steps=400, rate=4e-4)
    course.finish(encoder, steps=170, rate=5e-5)
    arrays |= {"skimmer": to_onnx(skimmer), "encoder": to_onnx(encoder)}
    arrays |= fit_blends(*gather_evidence(calibration, Readers(arrays)))
    return ModelFile("sentiment", "cascade", {"doubt": DOUBT}, arrays)


def _train_ngrams(rows: Sequence[Row], passages: Sequence[Passage]) -> Arrays:
    labelled = [number for number, row in enumerate(rows) if row.label]
    tokens = [passages[number].tokens for number in labelled]
    tokens = [each[opening_and_ending(len(each), NGRAM_TOKENS)] for each in tokens]
    labels = np.array([rows[number].label for number in labelled])
    return fit_ngrams(tokens, labels, balance(rows)[labelled], seed=0, looseness=4)


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data: Path) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("winnow_model").setLevel(logging.INFO)
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    rows = read_rows(data, "train")
    if not rows:
        raise click.ClickException(f"{data / 'reviews'} has no *.train.jsonl.gz files.")
    train_lexicon(rows, *pretrained_vocabulary()).save(lexicon.PATH)
    train_cascade(rows).save(TRAINED / "sentiment.joblib")


if __name__ == "__main__":
    main()
