"""What users stored with the release bd1f2fe opens whole. make_files.py says how files/ came to be."""

import json
import shutil
import tomllib
from pathlib import Path

import msgspec
import pytest
from click.testing import CliRunner

from winnow_model import Comment, Review, ReviewAnalyser, SpamJudge, Video
from winnow_model.model_file import ModelFile
from winnow_server.app import create_app
from winnow_server.cli import main

FILES = Path(__file__).parent / "files"
ROWS = tomllib.loads(FILES.with_name("rows.toml").read_text("utf-8"))
RESULTS = json.loads((FILES / "results.json").read_bytes())


def models(task):
    return pytest.mark.parametrize("name", [name for name in RESULTS if name.startswith(task)])


@pytest.fixture(params=["as stored", "saved again"])
def path(request, name, tmp_path):
    if request.param == "as stored":
        return FILES / name
    ModelFile.load(name.split("-")[0], FILES / name).save(tmp_path / name)
    return tmp_path / name


def assert_same(found, released, *fields):
    for result, expected in zip(msgspec.to_builtins(found), released, strict=True):
        assert [result[field] for field in fields] == pytest.approx(
            [expected[field] for field in fields], abs=2e-3
        )


@models("spam")
def test_a_spam_model_gives_the_same_verdicts(name, path):
    comments = msgspec.convert(ROWS["comments"]["comments"], list[Comment])
    verdicts = SpamJudge.load(path).judge(comments, Video(**ROWS["comments"]["video"]))
    assert_same(verdicts, RESULTS[name], "id", "spam", "score", "kind")
    assert all(verdict.reasons for verdict in verdicts if verdict.spam)


@models("sentiment")
def test_a_sentiment_model_gives_the_same_sentiments(name, path):
    analysis = ReviewAnalyser.load(path).analyse(msgspec.convert(ROWS["reviews"]["reviews"], list[Review]))
    assert_same(analysis.results, RESULTS[name], "id", "sentiment", "polarity", "stars")


@pytest.fixture
def stored_corrections(winnow_home):
    winnow_home.mkdir()
    shutil.copy(FILES / "corrections.sqlite3", winnow_home)


@pytest.mark.usefixtures("stored_corrections")
def test_corrections_are_exported_whole():
    exported = CliRunner().invoke(main, ["corrections", "export"]).stdout_bytes.splitlines()
    for row, released in zip(exported, (FILES / "corrections.jsonl").read_bytes().splitlines(), strict=True):
        assert json.loads(row).items() >= json.loads(released).items()


@pytest.mark.usefixtures("stored_corrections")
@pytest.mark.parametrize("correction", ROWS["corrections"])
def test_a_correction_still_holds_and_can_be_undone(correction):
    def verdict():
        body = {"comments": [correction["comment"]], "video": correction.get("video")}
        return client.post("/v1/comments", json=body).json["results"][0]

    client = create_app(spam_model=FILES / "spam-default.joblib").test_client()
    assert verdict()["spam"] == (correction["label"] == "spam")
    assert verdict()["reasons"][0]["code"] == "correction"
    client.delete("/v1/feedback", json=correction)
    assert "correction" not in [reason["code"] for reason in verdict()["reasons"]]
