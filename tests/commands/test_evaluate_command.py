import json
import sys
from pathlib import Path

import joblib
import pytest

from commands import samples
from winnow_model.files import Reader
from winnow_model.model_file import ModelFile
from winnow_model.training.folds import make_folds
from winnow_model.training.guesses import Guess
from winnow_model.training.labelled import labelled_reviews
from winnow_model.training.metrics import measure
from winnow_model.training.standing import standing


def test_figures_match_a_count_by_hand():
    scored = [("spam", 0.95), ("spam", 0.85), ("ham", 0.65), ("spam", 0.35), *[("ham", 0.05)] * 4]
    guesses = [Guess("", "", label, "spam" if chance > 0.5 else "ham", chance) for label, chance in scored]
    figures = measure("spam", "model", guesses)
    assert (figures.accuracy, figures.precision, figures.recall) == (6 / 8, 2 / 3, 2 / 3)
    assert (figures.false_alarms, figures.caught_at[0.01]) == (1 / 5, 2 / 3)
    assert figures.confusion == {"ham": {"ham": 4, "spam": 1}, "spam": {"ham": 1, "spam": 2}}
    assert figures.calibration_error == pytest.approx((0.05 + 0.15 + 0.65 + 0.65 + 4 * 0.05) / 8)
    assert [mistake.chance for mistake in figures.worst_mistakes] == [0.65, 0.35]


def test_without_neutral_labels_the_sign_is_scored():
    unsure = Guess("", "", "positive", "neutral", 0.55)
    assert measure("sentiment", "model", [unsure]).accuracy == 1
    figures = measure("sentiment", "model", [unsure, Guess("", "", "neutral", "neutral", 0.5)])
    assert (figures.accuracy, figures.sign_accuracy) == (0.5, 1)


def test_folds_share_no_video():
    rows = list(Reader().comments_from(samples.comments(), "sample"))
    folds = make_folds(rows)
    assert (folds.unit, len(folds.numbers)) == ("video", 5)
    for number in folds.numbers:
        learned, tested = ({rows[at].section for at in part} for part in folds.split(number))
        assert not learned & tested


def test_a_file_for_each_class_is_not_split_by_file():
    rows = Reader().comments_from([row | {"video": row["label"]} for row in samples.comments()], "sample")
    assert make_folds(list(rows)).unit == "thread"


@pytest.mark.parametrize(
    ("column", "cells"),
    [("label", ["Negative", "NEUTRAL", "pos"]), ("label", [-1, 0, 1.0]), ("stars", [2, 3, "4/5"])],
)
def test_sentiment_labels_as_people_write_them(save, tmp_path, column, cells):
    save([{"text": "a", column: cell} for cell in cells])
    rows = labelled_reviews(Reader().reviews(tmp_path / "in.jsonl"))
    assert [row.label for row in rows] == ["negative", "neutral", "positive"]


@pytest.mark.parametrize(
    ("column", "message"), [("label", "could mean several things"), ("rating", "--rating-max")]
)
def test_ambiguous_labels_are_refused(winnow, save, column, message):
    save([{"text": "a", column: cell} for cell in (0, 1, 2, 8)])
    assert message in winnow("evaluate sentiment in.jsonl", status=1).stderr


def test_unlabelled_rows_are_not_scored_and_one_class_will_do(winnow, save):
    save([{"text": "The crumb on that loaf looks right", "label": "ham"}, {"text": "context", "label": None}])
    figures = json.loads(winnow("evaluate spam in.jsonl --json --report plots.svg").stdout)
    assert (figures["rows"], figures["accuracy"], figures["recall"]) == (1, 1, None)


def test_recipes_are_compared_beside_the_shipped_model(winnow, save):
    save(samples.comments())
    command = "evaluate spam in.jsonl --recipe forest --recipe logistic --trees 10"
    figures = json.loads(winnow(f"{command} --json").stdout)
    assert [model["name"] for model in figures["models"]] == ["forest", "logistic", "shipped"]
    assert (figures["name"], figures["rows"], figures["accuracy"]) == ("forest", 120, 1)
    printed = winnow(f"{command} --report out.html").stdout
    assert all(fact in printed for fact in ("5 folds, by video", "forest", "logistic", "shipped", "100.0%"))
    assert 'src="data:image/png;base64,iVBOR' in Path("out.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("caught", "flagged", "outcome", "words"),
    [
        (30, 0, "better", "catches 10 more of the 40 spam comments, and flags just as many of the 200 real"),
        (22, 0, "no better", "could be chance"),
        (40, 6, "no better", "false alarms rise too much"),
        (20, 0, "no better", "catches just as many"),
        (5, 0, "worse", "catches 15 fewer"),
        (20, 6, "worse", "flags 6 more"),
    ],
)
def test_a_model_is_called_better_only_when_it_clearly_is(caught, flagged, outcome, words):
    def guesses(caught, flagged):
        return [
            Guess(str(number), "", label, "spam" if number < flags else "ham", 0.5)
            for label, count, flags in (("spam", 40, caught), ("ham", 200, flagged))
            for number in range(count)
        ]

    found = standing("spam", "mine", guesses(caught, flagged), guesses(20, 0))
    assert found.outcome == outcome
    assert words in found.text


def test_all_recipes_leaves_out_those_whose_extra_is_missing(winnow, save, monkeypatch, tmp_path):
    for module in "keras", "gensim":
        monkeypatch.setitem(sys.modules, module, None)
    save([*samples.comments(), {"text": samples.SCAM, "label": "ham"}, {"text": "a", "label": "what?"}])
    assert "[keras]" in winnow("evaluate spam in.jsonl --recipe keras-logistic", status=1).stderr
    command = ["evaluate", "spam", str(tmp_path / "in.jsonl"), "--recipe", "all", "--trees", "3"]
    printed = winnow([*command, "--report", "out.html"], status=1).stdout  # For the row that is skipped.
    assert "The word2vec-knn recipe is left out. This needs the gensim extra" in printed
    page = Path("out.html").read_text("utf-8")
    for name in "default", "from-scratch", "forest", "logistic", "shipped":
        assert f"<bdi>{name}</bdi>" in page
    assert "The share of the real comments that are flagged." in page
    assert all(f"in.jsonl, line {line}" in page for line in (121, 122))
    assert tmp_path.name not in page


def test_a_scans_verdicts_are_not_taken_for_labels(winnow, save):
    rows = [{"id": "a", "text": samples.SCAM, "spam": False}] * 2
    save(rows)
    save([{"text": samples.SCAM}], "bare.jsonl")
    for name in "in", "bare":
        winnow(f"scan comments {name}.jsonl -o {name}.csv")
    figures = json.loads(winnow("evaluate spam in.csv --json").stdout)
    assert (figures["rows"], figures["accuracy"]) == (1, 0)
    assert "No row has a label" in winnow("evaluate spam bare.csv", status=1).stderr


def test_a_model_of_the_wrong_kind_or_version_is_refused(winnow, save):
    save(samples.comments())
    ModelFile("sentiment", "linear").save(Path("other"))
    joblib.dump({"format": 99}, "newer")
    for name, message in (
        ("other", "is a sentiment model"),
        ("newer", "version 99"),
        ("in.jsonl", "not a Winnow"),
    ):
        assert message in winnow(f"evaluate spam in.jsonl --spam-model {name}", status=1).stderr
