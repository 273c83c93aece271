import csv
import subprocess
import sys
from pathlib import Path

import pytest

from commands import samples
from commands.extras import keras_is_noisy, need
from commands.samples import load_lines
from winnow_model import Comment, Review, ReviewAnalyser, SpamJudge
from winnow_model.model_file import ModelFile
from winnow_server.app import create_app

pytestmark = keras_is_noisy

EXTRAS = {"keras-logistic": "keras", "word2vec-knn": "gensim"}
SERVE_AND_LIST_IMPORTS = """
import sys
from winnow_model import Review, ReviewAnalyser
ReviewAnalyser.load("model").analyse([Review(text="Fine.")])
print(sorted({"dask", "distributed", "gensim", "keras", "torch"} & set(sys.modules)))
"""


@pytest.mark.parametrize("recipe", ["from-scratch", "forest", "logistic"])
def test_a_spam_model_is_trained_and_served(winnow, save, recipe):
    save(samples.comments())
    assert "by video" in winnow(f"train spam in.jsonl --recipe {recipe} -o model").stdout
    texts = ["please subscribe to my channel", "what a lovely melody this is"]
    client = create_app(spam_model=Path("model")).test_client()
    spam, ham = client.post("/v1/comments", json={"comments": [{"text": text} for text in texts]}).json[
        "results"
    ]
    assert (spam["spam"], ham["spam"]) == (True, False)
    assert spam["kind"]
    assert spam["reasons"]
    card = Path("model.md").read_text("utf-8")
    assert all(fact in card for fact in (f"`{recipe}`", "in.jsonl", "60 spam", "24 rows", "| accuracy |"))


@pytest.mark.parametrize(
    "recipe", ["from-scratch", "forest", "keras-logistic", "word2vec-knn", "word2vec-knn --doc2vec"]
)
def test_a_sentiment_model_is_trained_and_served_without_its_extra(winnow, save, recipe):
    if extra := EXTRAS.get(recipe.split()[0]):
        need(extra)
    save(samples.reviews())
    winnow(f"train sentiment in.jsonl --recipe {recipe} -o model")
    reviews = [Review(text="The screen works great."), Review(text="The screen broke fast.")]
    good, bad = ReviewAnalyser.load("model").analyse(reviews).results
    assert good.polarity > 0 > bad.polarity
    if extra:
        assert (
            subprocess.check_output([sys.executable, "-c", SERVE_AND_LIST_IMPORTS], text=True).strip() == "[]"
        )


def test_tubespam_files_are_a_video_each_and_scan_uses_the_model(winnow):
    for video in range(5):
        rows = [row for row in samples.comments() if row["video"] == f"video{video}"]
        with Path(f"{video}.csv").open("w", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(["COMMENT_ID", "AUTHOR", "DATE", "CONTENT", "CLASS"])
            writer.writerows(
                ["z1", row["author"], "", row["text"], int(row["label"] == "spam")] for row in rows
            )
    result = winnow("train spam 0.csv 1.csv 2.csv 3.csv 4.csv --recipe forest -o model")
    assert "24 rows kept out of training, by video" in result.stdout
    winnow("scan comments 0.csv --spam-model model -o out.jsonl")
    rows = load_lines(Path("out.jsonl"))
    assert all(row["spam"] == (row["CLASS"] == "1") for row in rows)
    assert "“channel”" in rows[0]["reasons"][0]["text"]


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_all_spam_may_come_from_one_file(winnow, save):
    for label, video in ("spam", {"video": None}), ("ham", {}):
        rows = [row | video for row in samples.comments() if row["label"] == label]
        save([row | {"text": f"{row['text']} {number}"} for number, row in enumerate(rows)], f"{label}.jsonl")
    assert "by thread" in winnow("train spam spam.jsonl ham.jsonl --recipe from-scratch -o model").stdout
    comments = [Comment(text="subscribe to my channel"), Comment(text="what a lovely melody")]
    spam, ham = SpamJudge.load("model").judge(comments)
    assert spam.score > 0.5 > ham.score


def test_the_seed_decides_the_model(winnow, save):
    save(samples.comments())
    for name, seed in ("a", 1), ("b", 1), ("c", 2):
        winnow(f"train spam in.jsonl --recipe forest --trees 5 --seed {seed} -o {name}")
    assert Path("a").read_bytes() == Path("b").read_bytes() != Path("c").read_bytes()


def test_corrections_are_learned_on_request(winnow, save):
    save(samples.comments())
    client = create_app().test_client()
    for number in range(12):
        client.post("/v1/feedback", json={"comment": {"text": f"zebra melody {number}"}, "label": "spam"})
    for option, expected in ("", False), ("--corrections", True):
        winnow(f"train spam in.jsonl --recipe logistic {option} -o model")
        assert SpamJudge.load("model").judge([Comment(text="zebra melody")])[0].spam == expected


def test_grid_search_leaves_a_chosen_option_alone(winnow, save):
    save(samples.reviews())
    winnow(
        "train sentiment in.jsonl --recipe forest --grid-search --trees 3 --top-words 50 --ngrams 3 -o model"
    )
    options = ModelFile.load("sentiment", "model").settings["options"]
    assert (options["top_words"], options["ngrams"]) == (50, 3)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (samples.comments()[8:16], "Too few rows: 4 ham and 4 spam"),
        (samples.comments()[:12], "only one class"),
        ([{"text": "no label"}], "No row has a label"),
    ],
)
def test_unfit_data_is_refused(winnow, save, rows, message):
    save(rows)
    assert message in winnow("train spam in.jsonl --recipe from-scratch -o model", status=1).stderr
    assert not Path("model").exists()


@pytest.mark.parametrize("recipe", EXTRAS)
def test_a_missing_extra_names_its_install_command(winnow, save, monkeypatch, recipe):
    monkeypatch.setitem(sys.modules, EXTRAS[recipe], None)
    save(samples.reviews()[1:])
    result = winnow(f"train sentiment in.jsonl --recipe {recipe} --seed 9 -o model", status=1)
    assert f'again with ".[{EXTRAS[recipe]}]"' in result.stderr


def test_an_option_of_another_recipe_is_refused(winnow, save):
    save(samples.comments())
    assert (
        "--trees belongs to another recipe"
        in winnow("train spam in.jsonl --trees 5 -o model", status=2).stderr
    )
