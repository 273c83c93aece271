"""Every stage that builds the review models, at a tiny scale."""

import gzip
import io
import json
from itertools import product

import numpy as np
import pytest
from sentencepiece import SentencePieceProcessor, SentencePieceTrainer

from lab.reviews.corpus import Aspect, Row, read_parts
from lab.reviews.topics.labelled import PATH, digest, is_for_tuning, labelled_reviews, sentence_rows
from lab.reviews.topics.labels import COMPLAINT, PRAISE, Label, TaggedText
from lab.reviews.topics.weak import from_aspects
from lab.reviews.written import parse_marks, written_opinions, written_rows
from lab.reviews.written.frames import framed_nouns
from lab.reviews.written.synthetic import synthetic_rows
from winnow_model.reviews import ReviewAnalyser
from winnow_model.reviews.topics.names import TOPICS
from winnow_model.schema import Review

VERDICTS = {1: "awful", 2: "poor", 3: "okay", 4: "good", 5: "superb"}
LABELS = {1: "negative", 2: "negative", 3: "neutral", 4: "positive", 5: "positive"}
OPENINGS = ("", "Well, ", "Honestly ", "To me ", "So far ", "I think ", "For us ", "Today ")
ROWS = [
    Row(f"{opening}the {noun} is {VERDICTS[stars]}.", LABELS[stars], stars, "en", "shop")
    for opening, noun, stars in product(OPENINGS, ("battery", "screen", "price"), VERDICTS)
]


def tagged(row):
    noun = row.text.split()[-3]
    sides = {"positive": [PRAISE], "negative": [COMPLAINT], "neutral": []}[row.label]
    if row.stars == 2 and is_for_tuning(row.text):  # Calibration needs some tags to be wrong.
        sides = []
    start = row.text.index(noun)
    return TaggedText(row.text, [Label(start, start + len(noun), noun, side) for side in sides])


def tiny_encoder(torch):
    from lab.reviews.sentiment.encoder import Encoder

    layer = "encoder.layer.0"
    shapes = {f"{layer}.attention.self.{name}": (384, 384) for name in ("query", "key", "value")}
    shapes |= {f"{layer}.attention.output.dense": (384, 384), f"{layer}.intermediate.dense": (64, 384)}
    shapes |= {f"{layer}.output.dense": (384, 64)}
    shapes |= {f"embeddings.{name}_embeddings": (256, 384) for name in ("position", "token_type")}
    shapes |= {
        f"{name}.LayerNorm": (384,) for name in ("embeddings", f"{layer}.attention.output", f"{layer}.output")
    }
    weights = {f"{name}.weight": torch.randn(shape) / 50 for name, shape in shapes.items()}
    return Encoder(
        weights | {f"{name}.bias": torch.zeros(shape[0]) for name, shape in shapes.items()}, layers=1
    )


@pytest.fixture(scope="module")
def built():
    torch = pytest.importorskip("torch")
    pytest.importorskip("onnx")
    from lab.reviews.sentiment.build import build_sentiment
    from lab.reviews.topics.build import build_topics
    from lab.reviews.vocabulary import trim_vocabulary

    torch.manual_seed(0)
    saved = io.BytesIO()
    texts = [row.text.lower() for row in ROWS]
    SentencePieceTrainer.train(
        sentence_iterator=iter(texts),
        model_writer=saved,
        vocab_size=60,
        hard_vocab_limit=False,
        minloglevel=2,
    )
    pieces = SentencePieceProcessor(model_proto=saved.getvalue())
    table = np.random.default_rng(0).normal(size=(len(pieces), 384)).astype(np.float32)
    vocabulary = trim_vocabulary(ROWS, pieces, table, size=len(pieces) - 1)
    sentiment, lstm = build_sentiment(ROWS, ROWS, vocabulary, tiny_encoder(torch), scale=0.001)
    labelled = list(map(tagged, ROWS))
    with pytest.MonkeyPatch.context() as patch:  # The tiny vocabulary cannot spell the written examples.
        for source in ("plan.written_opinions", "plan.framed_nouns", "pretraining.lone_cues"):
            patch.setattr(f"lab.reviews.topics.{source}", lambda: labelled[:5])
        topics = build_topics(ROWS, labelled, sentiment, lstm, scale=0.007)
    return ReviewAnalyser(sentiment, topics)


@pytest.mark.filterwarnings("ignore")  # PyTorch's exporter is talkative.
def test_the_built_models_are_served_and_have_learnt(built):
    analysis = built.analyse([Review(text="the battery is superb."), Review(text="the screen is awful.")])
    assert [result.sentiment for result in analysis.results] == ["positive", "negative"]
    topics = {topic.name: (topic.positive, topic.negative) for topic in analysis.summary.topics}
    assert topics == {"battery": (1, 0), "screen": (0, 1)}


@pytest.mark.filterwarnings("ignore")
def test_the_cards_tables_are_measured(built):
    from lab.reviews.card import sentiment_tables

    assert "| shop | 96 | 100.0 |" in sentiment_tables(built, ROWS)["trained"]


def test_frames_mark_their_nouns():
    marked = {
        (each.text[label.start : label.end], label.topic) for each in framed_nouns() for label in each.labels
    }
    assert {("front desk", "staff"), ("音質", "sound")} <= marked


def test_balance_evens_out_a_lopsided_source():
    from lab.reviews.sentiment.samples import balance

    weights = balance([Row("", "positive")] * 30 + [Row("", "negative")] * 10)
    assert weights[:30].sum() == pytest.approx(weights[30:].sum())


def test_parts_are_split_by_source_and_hold_no_test_text(tmp_path, monkeypatch):
    monkeypatch.setattr("lab.reviews.corpus.find_test_texts", lambda texts, folder: [len(texts) - 1])
    (tmp_path / "reviews").mkdir()
    for source in ("goodreads", "imdb", "yelp"):
        lines = "".join(json.dumps({"text": str(number), "label": "positive"}) + "\n" for number in range(30))
        (tmp_path / f"reviews/{source}.train.jsonl.gz").write_bytes(gzip.compress(lines.encode()))
    parts = read_parts(tmp_path)
    assert [{row.source for row in part} for part in parts] == [{"imdb"}, {"yelp"}, {"goodreads"}]
    assert list(map(len, parts)) == [30, 29, 30]


def test_labels_are_found_by_digest(tmp_path):
    row = Row("Too dear. It came on Monday.", "negative")
    (tmp_path / "labels").write_text(f"{digest(row.text)}\t4-8 price-\n")
    labelled = labelled_reviews([Row("Another", "positive"), row], tmp_path / "labels")
    assert labelled == [(row, TaggedText(row.text, [Label(4, 8, "price", COMPLAINT)]))]
    assert [(each.text, each.label) for each in sentence_rows(labelled)] == [("Too dear.", "negative")]


def test_an_aspect_term_gets_its_topic():
    aspects = [Aspect("negative", "waiter"), Aspect("positive", "gnocchi")]
    row = Row("Rude waiter, lovely gnocchi", None, lang="en", domain="restaurants", aspects=aspects)
    labels = from_aspects(row).labels
    assert [(label.topic, label.sides) for label in labels[:2]] == [("staff", COMPLAINT), ("dish", PRAISE)]


def test_marks_are_read_and_name_known_topics():
    assert parse_marks("It {durability- died}.") == TaggedText(
        "It died.", [Label(3, 7, "durability", COMPLAINT)]
    )
    used = {label.topic for text in written_opinions() for label in text.labels}
    used |= {
        field.split()[1][:-1] for line in PATH.read_text().splitlines() for field in line.split("\t")[1:]
    }
    assert used <= set(TOPICS)


def test_no_written_example_is_a_test_text(shared):
    from lab.leakage import refuse_test_texts

    texts = [row.text for row in written_rows() + synthetic_rows()]
    assert len(texts) > 1000
    refuse_test_texts(texts, shared)
