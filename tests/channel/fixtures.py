"""Fixtures that the tests of the commands and of the page share."""

import json
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from channel.data_api import running_api
from winnow_model.schema import Reason, Verdict
from winnow_server.cli import main

SCORES = {"SPAM": 0.99, "DUBIOUS": 0.6, "ODD": 0.3}
THRESHOLDS = {"low": 0.9, "normal": 0.5, "high": 0.2}


def scan_by_keyword(rows, model, *, sensitivity, progress):
    """Stands in for the model, so that these tests hold whatever it is trained on."""
    for row in list(rows):
        score = next((score for word, score in SCORES.items() if word in row.text), 0.01)
        verdict = Verdict(id=row.comment.id, spam=score > THRESHOLDS[sensitivity], score=score)
        if verdict.spam:
            verdict.kind, verdict.reasons = "scam", [Reason("wording", "Worded like known scams")]
        yield row, verdict


@pytest.fixture
def youtube(monkeypatch):
    """The stand-in, with the creator signed in. No address of Google's is left to reach."""
    with running_api() as api:
        monkeypatch.setenv("WINNOW_YOUTUBE_URL", api.url)
        monkeypatch.setenv("WINNOW_YOUTUBE_TOKEN", "access-token")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("WINNOW_YOUTUBE_KEY", raising=False)
        monkeypatch.setattr("winnow_server.channel.sign_in.REVOKE_URL", f"{api.url}/revoke")
        monkeypatch.setattr("winnow_server.channel.youtube.sleep", lambda seconds: None)
        yield api


@pytest.fixture
def channel(youtube, monkeypatch):
    """The stand-in's channel, judged by keyword."""
    monkeypatch.setattr("winnow_server.channel.judging.scan_comments", scan_by_keyword)
    monkeypatch.setattr("winnow_server.channel.judging.ModelFile", SimpleNamespace(load=lambda *_: None))
    return youtube.channel


def winnow(line, status=0, **options):
    result = CliRunner().invoke(main, line, catch_exceptions=False, **options)
    assert result.exit_code == status, result.output
    return result


def lines(command):
    return [json.loads(line) for line in winnow(command).stdout.split("\n") if line]


def queue():
    return {flag["id"]: flag for flag in lines("channel queue --json")}
