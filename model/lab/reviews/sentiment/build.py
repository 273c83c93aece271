"""The stages of the sentiment model, in order."""

from collections.abc import Sequence
from copy import deepcopy

import numpy as np
import torch

from lab.averaging import average_into
from lab.quantise import to_onnx
from lab.reviews.corpus import Row
from lab.reviews.sentiment.blend import fit_blends, score_rows
from lab.reviews.sentiment.encoder import WIDTH, Encoder
from lab.reviews.sentiment.lstm import Lstm
from lab.reviews.sentiment.plan import TrainingPlan
from lab.reviews.sentiment.samples import balance
from winnow_model.model_file import ModelFile
from winnow_model.reviews.network import token_vectors
from winnow_model.reviews.segments import outline
from winnow_model.reviews.sentiment.cascade import BaseModels
from winnow_model.reviews.tokens import Passage, Tokeniser, opening_and_ending
from winnow_model.training.sentiment import Arrays, fit_ngrams

NGRAM_TOKENS = 400
SETTINGS = {
    "doubt": 1.5,
    "short_doubt": 2.5,
    "emoji_pull": 2.5,
    "encoder_reads": "weightiest",
    "known_languages_only": True,
}


def build_sentiment(
    train: Sequence[Row], tune: Sequence[Row], vocabulary: Arrays, encoder: Encoder, scale: float = 1
) -> tuple[ModelFile, Lstm]:
    """The cascade, and its LSTM for the tagger to start from. `scale` multiplies every stage's length."""
    tokeniser = Tokeniser(vocabulary["tokeniser"])
    passages = [tokeniser.passage(outline(row.text)) for row in train]
    plan = TrainingPlan(train, passages, all_vectors(vocabulary), scale)
    lstm = plan.train_lstm()
    plan.prune_encoder(encoder)
    plan.tune_encoder(encoder, lstm)
    unfinished = deepcopy(encoder)
    plan.finish(encoder, steps=300, rate=6e-5, doubter=lstm)
    average_into(encoder, unfinished)  # The last stage alone costs accuracy on whole reviews.
    plan.finish(lstm, steps=1050, rate=6e-4)
    networks = {"skimmer": to_onnx(lstm, WIDTH), "encoder": to_onnx(encoder, WIDTH)}
    model = ModelFile("sentiment", "cascade", SETTINGS, vocabulary | networks | train_ngrams(train, passages))
    model.arrays.update(fit_blends(score_rows(tune, BaseModels(model), tokeniser)))
    return model, lstm


def all_vectors(vocabulary: Arrays) -> torch.Tensor:
    return torch.from_numpy(token_vectors(vocabulary, np.arange(len(vocabulary["vectors"]), dtype=np.int32)))


def train_ngrams(rows: Sequence[Row], passages: Sequence[Passage]) -> Arrays:
    labelled = [number for number, row in enumerate(rows) if row.label]
    tokens = [passages[number].tokens for number in labelled]
    tokens = [each[opening_and_ending(len(each), NGRAM_TOKENS)] for each in tokens]
    labels = np.array([rows[number].label for number in labelled])
    return fit_ngrams(tokens, labels, balance(rows)[labelled], seed=0, c=4)
