import numpy as np
import pytest

from winnow_model.errors import WinnowError
from winnow_model.model_file import ModelFile
from winnow_model.reviews import ReviewAnalyser
from winnow_model.reviews.segments import outline
from winnow_model.reviews.sentiment.scorers import TextScorer
from winnow_model.reviews.tokens import Passage
from winnow_model.schema import Review
from winnow_model.training.sentiment import train_linear

THINGS = ["lamp", "chair", "desk", "rug", "shelf", "clock", "mirror", "sofa"]
# Colours hold no opinion, so only the training can have taught these.
COLOURS = {"positive": "green", "negative": "purple", "neutral": "grey"}


@pytest.mark.parametrize("labels", [["positive", "negative"], list(COLOURS)])
def test_a_trained_linear_model_is_served_from_its_file(labels, tmp_path):
    rows = [(f"The {thing} is {COLOURS[label]}", label) for thing in THINGS for label in labels]
    train_linear(*zip(*rows, strict=True)).save(tmp_path / "model")
    analyser = ReviewAnalyser.load(tmp_path / "model")
    results = analyser.analyse([Review(text=f"The bed is {COLOURS[label]}") for label in labels]).results
    assert [result.sentiment for result in results] == labels
    assert analyser.describe()["recipe"] == "linear"


def test_training_needs_both_sides():
    with pytest.raises(WinnowError, match="No review is labelled negative"):
        train_linear(["Good", "Fine"], ["positive", "neutral"])


def test_an_unknown_recipe_is_refused():
    with pytest.raises(WinnowError, match="recipe 'tea-leaves'"):
        ReviewAnalyser(ModelFile("sentiment", "tea-leaves"))


def test_any_text_classifier_can_be_a_scorer():
    def predict(texts):
        return np.array([(1, 0, 0) if "bad" in text else (0, 0, 1) for text in texts], float)

    [prediction] = TextScorer(predict).predict([Passage(outline("Good. Nice, bad."), None, None, None)])
    assert (prediction.whole.negative, prediction.whole.stars) == (1, 1)
    assert (prediction.sentences, prediction.clauses) == ([1, -1], [1, 1, -1])
