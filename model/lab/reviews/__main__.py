"""Rebuild the shipped sentiment model: python -m lab.reviews DATA_DIR"""

import logging
from collections.abc import Sequence
from pathlib import Path

import click
import numpy as np
import torch

from lab.leakage import find_test_texts, refuse_test_texts
from lab.reviews.blend import fit_blends, gather_evidence
from lab.reviews.corpus import Row, hold_out, read_rows
from lab.reviews.export import to_onnx
from lab.reviews.lexicon import train_lexicon
from lab.reviews.plan import TrainingPlan
from lab.reviews.samples import balance
from lab.reviews.vocabulary import pretrained_vocabulary, trim_vocabulary
from lab.reviews.written_rows import written_rows
from winnow_model.model_file import TRAINED, ModelFile
from winnow_model.reviews.segments import outline
from winnow_model.reviews.sentiment.cascade import BaseModels
from winnow_model.reviews.tokens import Passage, Tokeniser, opening_and_ending
from winnow_model.reviews.topics import lexicon
from winnow_model.training.sentiment import Arrays, fit_ngrams

# The encoder reads a review when the fast models' log-odds are nearer to 0 than this.
DOUBT = 1.5
NGRAM_TOKENS = 400


def train_cascade(rows: list[Row]) -> ModelFile:
    learning, calibration = hold_out(rows)
    arrays = trim_vocabulary(learning)
    tokeniser = Tokeniser(arrays["tokeniser"])
    learning += written_rows()
    passages = [tokeniser.passage(outline(row.text)) for row in learning]
    arrays |= _train_ngrams(learning, passages)

    plan = TrainingPlan(learning, passages, torch.from_numpy(arrays["vectors"] * arrays["vector_scales"]))
    lstm = plan.train_lstm()
    encoder = plan.tune_encoder(plan.prune_encoder(), lstm)
    plan.finish(lstm, steps=400, rate=4e-4)
    plan.finish(encoder, steps=170, rate=5e-5)
    arrays |= {"skimmer": to_onnx(lstm), "encoder": to_onnx(encoder)}
    arrays |= fit_blends(*gather_evidence(calibration, BaseModels(arrays)))
    return ModelFile("sentiment", "cascade", {"doubt": DOUBT}, arrays)


def _train_ngrams(rows: Sequence[Row], passages: Sequence[Passage]) -> Arrays:
    labelled = [number for number, row in enumerate(rows) if row.label]
    tokens = [passages[number].tokens for number in labelled]
    tokens = [each[opening_and_ending(len(each), NGRAM_TOKENS)] for each in tokens]
    labels = np.array([rows[number].label for number in labelled])
    return fit_ngrams(tokens, labels, balance(rows)[labelled], seed=0, c=4)


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data: Path) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("lab").setLevel(logging.INFO)
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    rows = read_rows(data, "train")
    if not rows:
        raise click.ClickException(f"{data / 'reviews'} has no *.train.jsonl.gz files.")
    leaked = set(find_test_texts([row.text for row in rows], data.parent))
    rows = [row for number, row in enumerate(rows) if number not in leaked]
    refuse_test_texts([row.text for row in written_rows()], data.parent)
    train_lexicon(rows, *pretrained_vocabulary()).save(lexicon.PATH)
    train_cascade(rows).save(TRAINED / "sentiment.joblib")


if __name__ == "__main__":
    main()
