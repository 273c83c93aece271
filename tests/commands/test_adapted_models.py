"""The default recipe, which builds on the shipped models."""

import json
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from commands import samples
from winnow_model import Comment, Review, ReviewAnalyser, SpamJudge, Video
from winnow_model.adapted.file import base_of
from winnow_model.files import Reader, ReviewRow
from winnow_model.model_file import ModelFile
from winnow_model.reviews.sentiment.adapted import SentimentAdjustment
from winnow_model.training.adapted.limits import dead_zone, fitted_thresholds
from winnow_model.training.guesses import guess
from winnow_model.training.recipe import Recipe
from winnow_server.app import create_app

CAMPAIGN = [
    "Honestly the zorblatt stretch changed how I sleep",
    "My cousin showed me zorblatt last spring and I never looked back",
    "The drummer sounds tired, zorblatt would wake him",
    "Great video, it reminds me of what zorblatt teaches",
    "Been on zorblatt for two weeks and wow",
]
NEXT_OF_CAMPAIGN = "I tried zorblatt after the move"
UNRELATED = [
    "Great video, it reminds me of my childhood",
    "My cousin showed me this last week",
    "That second loaf looks perfect",
    "Qué canción tan bonita, gracias por subirla",
    samples.SCAM,
]


def comment_rows(texts, label, **fields):
    return list(
        Reader().comments_from([{"text": text, "label": label, **fields} for text in texts], "sample")
    )


def review_rows(pairs):
    return [ReviewRow(place=text, cells={}, review=Review(text=text), label=label) for text, label in pairs]


def verdict(judge, text, **fields):
    return judge.judge([Comment(text=text, **fields)], Video(creator="@BreadLab"))[0]


@pytest.fixture(scope="module")
def shipped():
    return SpamJudge.load()


@pytest.fixture(scope="module")
def own_file():
    return Recipe("spam").fit(comment_rows(CAMPAIGN, "spam", kind="gambling"))


@pytest.fixture(scope="module")
def own(own_file):
    return SpamJudge(own_file)


def test_a_handful_of_spam_rows_teaches_their_campaign(own, shipped):
    assert own.describe()["recipe"] == "adapted"
    assert not verdict(shipped, NEXT_OF_CAMPAIGN).spam
    caught = verdict(own, NEXT_OF_CAMPAIGN)
    assert (caught.spam, caught.kind, caught.reasons[0].code) == (True, "gambling", "own_wording")


@pytest.mark.parametrize("text", UNRELATED)
def test_unrelated_comments_keep_their_verdicts(own, shipped, text):
    before, after = verdict(shipped, text), verdict(own, text)
    assert (after.spam, after.kind, after.reasons) == (before.spam, before.kind, before.reasons)


def test_the_creator_is_still_never_flagged(own):
    assert verdict(own, CAMPAIGN[0], author="@BreadLab").score == 0


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(st.text(max_size=30).map(lambda text: f"{text} zorblatt") | st.text(max_size=30), min_size=1))
def test_every_flag_is_explained_and_no_other_verdict(own, texts):
    for each in own.judge([Comment(text=text, author=text[:8]) for text in texts]):
        assert 0 <= each.score <= 1
        assert each.spam == bool(each.kind) == bool(each.reasons)


def test_the_model_holds_its_base_whole(own_file, tmp_path):
    own_file.save(tmp_path / "model", compress=False)
    base, original = base_of(ModelFile.load("spam", tmp_path / "model")), ModelFile.load("spam")
    assert base.recipe == original.recipe
    assert original.settings.items() <= base.settings.items()
    assert all(np.array_equal(base.arrays[name], array) for name, array in original.arrays.items())


def test_a_warning_labelled_real_does_not_excuse_the_scam_that_it_quotes():
    model = Recipe("spam").fit(comment_rows([f"Beware of this: {samples.SCAM}"], "ham"))
    assert verdict(SpamJudge(model), samples.SCAM).spam


@pytest.mark.parametrize(
    ("real", "is_lowered"), [([0.01] * 100, True), ([0.01] * 50, False), ([0.01] * 99 + [0.4], False)]
)
def test_the_threshold_falls_only_where_enough_real_comments_stay_clear_of_it(real, is_lowered):
    scores = np.array([0.4] * 3 + real)
    fitted = fitted_thresholds({"low": 0.9, "normal": 0.5, "high": 0.2}, scores, np.arange(len(scores)) < 3)
    assert fitted == pytest.approx({"low": 0.9, "normal": 1 / 3 if is_lowered else 0.5, "high": 0.2})


def test_a_resemblance_that_a_real_comment_reaches_counts_for_nothing():
    resemblance, margins = np.array([9.0, -8.0]), np.array([-4.0, 2.0])
    zone = dead_zone(resemblance, np.array([False, True]), margins)
    assert list(np.sign(margins + resemblance - resemblance.clip(*zone))) == [-1, 1]


def test_validation_gives_what_a_scan_would():
    rows = comment_rows(CAMPAIGN, "spam") + comment_rows([NEXT_OF_CAMPAIGN, *UNRELATED], "ham")
    base = ModelFile.load("spam")
    learner = Recipe("spam").learner(rows, base)
    for model, sensitivity in product((base, learner.fit(range(5))), ("low", "high")):
        assert learner.guess(model, range(len(rows)), sensitivity) == guess(model, rows, sensitivity)


def test_corrections_alone_will_do(winnow):
    assert "Give a labelled FILE, or --corrections" in winnow("train spam -o model", status=2).stderr
    assert "no corrections yet" in winnow("train spam --corrections -o model", status=1).stderr
    client = create_app().test_client()
    for number, text in enumerate(CAMPAIGN):
        client.post(
            "/v1/feedback", json={"comment": {"text": text}, "video": {"id": number}, "label": "spam"}
        )
    assert "with no real ones here to test it on" in winnow("train spam --corrections -o model").stdout
    assert verdict(SpamJudge.load("model"), NEXT_OF_CAMPAIGN).spam


def test_a_model_that_gains_nothing_is_not_recommended(winnow, save):
    save([{"text": samples.SCAM, "label": "spam"}])
    printed = winnow("train spam in.jsonl -o model").stdout
    assert "Yours is no better than the shipped model" in printed
    assert "Keep the shipped model" in printed
    assert "To use it" not in printed
    assert "| recall | 100.0% | 100.0% |" in Path("model.md").read_text("utf-8")


def test_a_better_model_is_recommended_and_evaluated_beside_the_shipped_one(winnow, save):
    things = "sleep garden knees mornings drumming bread spelling chess".split()
    spam = [{"text": f"zorblatt and my {thing}", "label": "spam", "video": thing} for thing in things]
    save(spam + [{"text": f"this and my {thing}", "label": "ham", "video": thing} for thing in things])
    assert "To use it: winnow serve" in winnow("train spam in.jsonl -o model").stdout
    figures = json.loads(winnow("evaluate spam in.jsonl --spam-model model --json").stdout)
    assert [model["name"] for model in figures["models"]] == ["model", "shipped"]
    assert (figures["accuracy"], figures["standings"][0]["outcome"]) == (1, "better")


def test_sentiment_learns_the_users_words_and_keeps_the_rest():
    things = "battery screen strap case speaker cable charger button lens hinge pump valve".split()
    slang = [(f"The {thing} is totally glorfy.", "positive") for thing in things]
    slang += [(f"The {thing} is totally snurgled.", "negative") for thing in things]
    rows, base = review_rows(slang), ModelFile.load("sentiment")
    learner = Recipe("sentiment").learner(rows, base)
    model = learner.fit(range(len(rows)))
    texts = [
        "The lid is glorfy.",
        "The lid is snurgled.",
        "I love it, it works great.",
        "Awful, it broke at once.",
    ]
    results = ReviewAnalyser(model).analyse([Review(text=text) for text in texts]).results
    assert [result.sentiment for result in results] == ["positive", "negative"] * 2
    assert results[0].stars > 3 > results[1].stars
    good, bad = SentimentAdjustment(model).apply_to_parts([0, 0], texts[:2])
    assert good > 0 > bad
    scanned, validated = guess(model, rows), learner.guess(model, range(len(rows)), "normal")
    assert [each.chance for each in validated] == pytest.approx([each.chance for each in scanned], abs=1e-3)


def test_contrary_labels_do_not_turn_sentiment_upside_down():
    opposite = {"positive": "negative", "negative": "positive"}
    model = Recipe("sentiment").fit(
        review_rows((row["text"], opposite[row["label"]]) for row in samples.reviews())
    )
    reviews = [
        Review(text="A wonderful hotel, we loved our stay."),
        Review(text="A filthy hotel with rude staff."),
    ]
    good, bad = ReviewAnalyser(model).analyse(reviews).results
    assert good.polarity > 0 > bad.polarity


def test_labels_in_an_unknown_language_make_the_model_read_it():
    rows = review_rows([("สินค้าดีมาก ส่งเร็ว ประทับใจมาก", "positive"), ("สินค้าแย่มาก พังตั้งแต่วันแรก", "negative")])
    base = ModelFile.load("sentiment")
    base = replace(base, settings=base.settings | {"known_languages_only": True})
    model = Recipe("sentiment").learner(rows, base).fit(range(2))
    assert ReviewAnalyser(model).analyse([rows[0].review]).results[0].sentences
