import json
import os
import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from winnow_server.app import create_app
from winnow_server.cli import main

COMMENT = {"id": "c1", "author": "@kim", "text": "The second coat of oil made all the difference"}
ABOUT = {"comment": COMMENT, "video": {"id": "v1", "creator": "@maker"}}


@pytest.fixture
def database(winnow_home):
    return winnow_home / "corrections.sqlite3"


def mark(client, label="spam"):
    return client.post("/v1/feedback", json={**ABOUT, "label": label})


def verdict(client):
    body = {"comments": [COMMENT], "video": ABOUT["video"]}
    return client.post("/v1/comments", json=body).json["results"][0]


def winnow(*arguments, **options):
    return CliRunner().invoke(main, ["corrections", *map(str, arguments)], **options)


def execute(database, script):
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(script)


def test_a_correction_wins_can_be_changed_and_can_be_undone(client):
    before = verdict(client)
    assert mark(client).json == {"status": "ok"}
    assert (before["spam"], verdict(client)["spam"]) == (False, True)
    mark(client, "ham")
    assert (verdict(client)["spam"], verdict(client)["reasons"][0]["code"]) == (False, "correction")
    for _ in range(2):
        assert client.delete("/v1/feedback", json=ABOUT).status_code == 200
        assert verdict(client) == verdict(create_app().test_client()) == before


def test_nothing_is_stored_until_a_correction_is_made(client, winnow_home):
    verdict(client)
    client.delete("/v1/feedback", json=ABOUT)
    assert mark(client, "maybe").status_code == 422
    assert (winnow("export").output, winnow("erase", "--yes").exit_code) == ("", 0)
    assert not winnow_home.exists()


def test_corrections_cannot_be_read_over_http(client):
    mark(client)
    assert client.get("/v1/feedback").status_code == 405
    assert client.get("/v1/health").json["corrections"] == {"count": 1, "error": None}


def test_half_an_emoji_can_be_corrected(client):
    comment = {"text": "cut \ud83d"}
    client.post("/v1/feedback", json={"comment": comment, "label": "spam"})
    assert client.post("/v1/comments", json={"comments": [comment]}).json["results"][0]["spam"]


def test_another_process_sees_a_correction_at_once(client):
    other = create_app().test_client()
    mark(client, "ham")
    assert not verdict(other)["spam"]
    mark(client, "spam")
    assert verdict(other)["spam"]


def test_export_gives_labelled_rows(client, tmp_path, database):
    mark(client)
    winnow("export", "-o", tmp_path / "rows.jsonl")
    printed = winnow("export").output
    assert printed == (tmp_path / "rows.jsonl").read_text()
    assert (
        json.loads(printed).items()
        >= {**COMMENT, "video": "v1", "creator": "@maker", "label": "spam"}.items()
    )
    assert os.name == "nt" or (tmp_path / "rows.jsonl").stat().st_mode & 0o777 == 0o600
    assert "Choose another file" in winnow("export", "-o", database).output
    assert "Cannot write" in winnow("export", "-o", tmp_path / "missing/rows.jsonl").output


def test_erase_asks_first_and_leaves_no_trace(client, database):
    mark(client)
    winnow("erase", input="n\n")
    assert verdict(client)["spam"]
    assert "erased: 1" in winnow("erase", input="y\n").output
    assert not verdict(client)["spam"]
    assert b"second coat" not in database.read_bytes()


def test_a_file_of_the_first_format_opens_whole(client, database):
    database.parent.mkdir()
    stored = json.dumps({**ABOUT, "label": "spam"})
    execute(
        database,
        f"""CREATE TABLE corrections (key TEXT PRIMARY KEY, correction TEXT NOT NULL, made TEXT NOT NULL);
        INSERT INTO corrections VALUES ('any', '{stored}', '2027-01-01 00:00:00');
        PRAGMA user_version = 1;""",
    )
    assert verdict(client)["spam"]


SPOILERS = {
    "not a database": (lambda path: path.write_bytes(b"rubbish " * 999), "damaged"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
    "a broken row": (lambda path: execute(path, "UPDATE corrections SET correction = '{'"), "damaged"),
    "a newer format": (lambda path: execute(path, "PRAGMA user_version = 2"), "version 2"),
}


@pytest.mark.parametrize("name", SPOILERS)
def test_an_unreadable_file_is_kept_and_verdicts_go_on(client, database, name, caplog):
    spoil, cause = SPOILERS[name]
    mark(client)
    spoil(database)
    spoilt = database.read_bytes()
    client = create_app().test_client()

    assert verdict(client)["spam"] is False
    refusal = mark(client)
    assert refusal.status_code == 503
    assert cause in refusal.json["error"]["message"]
    assert cause in client.get("/v1/health").json["corrections"]["error"]
    assert cause in client.get("/").text
    assert len(caplog.records) == 1
    assert database.read_bytes() == spoilt

    database.rename(database.with_suffix(".old"))
    assert mark(client).status_code == 200


@pytest.mark.parametrize("name", SPOILERS)
def test_erase_removes_a_damaged_file_but_not_a_newer_one(client, database, name):
    spoil, cause = SPOILERS[name]
    mark(client)
    spoil(database)
    result = winnow("erase", "--yes")
    assert cause in result.output
    assert (result.exit_code, database.exists()) == ((0, False) if cause == "damaged" else (1, True))


def test_a_correction_is_changed_and_undone_through_an_edit_or_an_id_as_text(client):
    def count():
        return client.get("/v1/health").json["corrections"]["count"]

    for identifier in 7, "7":
        client.post("/v1/feedback", json=ABOUT | {"comment": COMMENT | {"id": identifier}, "label": "spam"})
    assert count() == 1
    client.delete("/v1/feedback", json=ABOUT | {"comment": COMMENT | {"id": 7, "text": "Edited"}})
    assert (count(), winnow("export").output) == (0, "")


def test_an_undo_reads_no_other_correction_again(client, monkeypatch):
    mark(client)
    verdict(client)
    monkeypatch.setattr("winnow_server.corrections.index.Index.__init__", None)
    assert client.delete("/v1/feedback", json=ABOUT).status_code == 200


def test_a_full_disk_refuses_the_new_correction_and_keeps_the_old(client, monkeypatch):
    def connect_with_no_room(*arguments, connect=sqlite3.connect, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA max_page_count = 1")
        return connection

    mark(client)
    monkeypatch.setattr(sqlite3, "connect", connect_with_no_room)
    client = create_app().test_client()
    refusal = client.post("/v1/feedback", json={"comment": {"text": "long " * 3000}, "label": "spam"})
    assert refusal.status_code == 503
    assert "disk is full" in refusal.json["error"]["message"]
    assert verdict(client)["spam"]
    assert client.get("/v1/health").json["corrections"]["count"] == 1
