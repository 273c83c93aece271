"""The stages of the topic model, in order."""

from collections.abc import Sequence

import numpy as np
import regex
from numpy.typing import NDArray

from lab.quantise import to_onnx
from lab.reviews.corpus import Row
from lab.reviews.languages import count_languages
from lab.reviews.sentiment.build import all_vectors
from lab.reviews.sentiment.encoder import WIDTH
from lab.reviews.sentiment.lstm import Lstm
from lab.reviews.topics import plan
from lab.reviews.topics.calibration import fit_calibration
from lab.reviews.topics.labelled import is_for_tuning
from lab.reviews.topics.labels import TaggedText
from lab.reviews.topics.pretraining import weak_samples
from lab.reviews.topics.tagger import ServedTagger
from winnow_model.model_file import ModelFile
from winnow_model.reviews.sentiment.cascade import Cascade
from winnow_model.reviews.tokens import Tokeniser
from winnow_model.reviews.topics.names import TOPICS
from winnow_model.reviews.topics.tagging import Tagger

CARRIES_ON_A_WORD = regex.compile(r"[\p{Latin}\p{Cyrillic}]")  # A piece that opens one starts with "▁".


def build_topics(
    rows: Sequence[Row], labelled: Sequence[TaggedText], sentiment: ModelFile, lstm: Lstm, scale: float = 1
) -> ModelFile:
    """`scale` multiplies every stage's length."""
    tokeniser, vectors = Tokeniser(sentiment.arrays["tokeniser"]), all_vectors(sentiment.arrays)
    fast_only = ModelFile("sentiment", "cascade", {"doubt": 0}, sentiment.arrays)
    weak = weak_samples(rows, Cascade(fast_only), tokeniser)
    tagger = plan.pretrain(lstm, vectors, weak, round(scale * plan.PRETRAINING_STEPS))
    training = [each for each in labelled if not is_for_tuning(each.text)]
    plan.fine_tune(tagger, vectors, tokeniser, training, weak, round(scale * plan.FINE_TUNING_STEPS))
    return assemble_topics(to_onnx(ServedTagger(tagger), WIDTH), rows, labelled, sentiment)


def assemble_topics(
    graph: NDArray[np.uint8], rows: Sequence[Row], labelled: Sequence[TaggedText], sentiment: ModelFile
) -> ModelFile:
    """Calibrate a trained tagger, and add the languages' words."""
    tokeniser = Tokeniser(sentiment.arrays["tokeniser"])
    settings, arrays = count_languages(rows)
    settings |= {"topics": TOPICS, "vocabulary": tokeniser.checksum}
    pieces = tokeniser.pieces.id_to_piece(list(range(len(tokeniser.pieces))))
    arrays["opens_word"] = np.array([not CARRIES_ON_A_WORD.match(piece) for piece in pieces])
    model = ModelFile("sentiment", "topics", settings, arrays | {"tagger": graph, "calibration": np.zeros(0)})
    tuning = [each for each in labelled if is_for_tuning(each.text)]
    tagger = Tagger(model, sentiment.arrays)
    model.arrays["calibration"] = fit_calibration(tuning, tagger, Cascade(sentiment), tokeniser)
    return model
