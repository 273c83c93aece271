import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from channel.fixtures import lines, queue, winnow
from winnow_model.schema import Comment, Reason, Verdict, Video
from winnow_server.lists import Lists, entry_key, fold

EXPORT = Path(__file__).parents[1] / "released/files/winnow-settings.json"


def is_spam(entries, text="hello", author=None, account=None, *, by_model=False, reasons=()):
    verdict = Verdict(id=None, spam=by_model, score=0.5, reasons=list(reasons))
    return (
        Lists(entries).apply(Comment(text=text, author=author), verdict, Video(creator="@me"), account).spam
    )


@pytest.mark.parametrize(
    ("phrase", "text", "matches"),
    [
        ("eth", "Buy ETH!", True),
        ("eth", "something", False),
        ("free  money", "𝐅𝐑𝐄𝐄\nmo\u200bney", True),
        ("$coin", "get$coin", True),
        ("a.c", "abc", False),
        ("副業", "簡単な副業です", True),
    ],
)
def test_a_phrase_matches_whole_words_however_they_are_styled(phrase, text, matches):
    assert is_spam({entry_key(phrase, phrase=True): "block"}, text) == matches


@given(st.text(min_size=1).filter(fold))
def test_any_phrase_blocks_itself(phrase):
    assert is_spam({entry_key(phrase, phrase=True): "block"}, phrase)


@pytest.mark.parametrize(
    "typed", ["@Ann", "ann", "UCx", "youtube.com/@ann/videos", "https://youtube.com/channel/UCx"]
)
def test_an_author_is_named_by_handle_id_or_address(typed):
    assert is_spam({entry_key(typed, phrase=False): "block"}, author="@ann", account="UCx")


def test_which_word_comes_first():
    entries = {
        "authors:@ann": "allow",
        "authors:@me": "block",
        "phrases:win": "block",
        "phrases:plans": "allow",
    }
    assert not is_spam(entries, "win", "@ann", by_model=True)
    assert is_spam(entries, "hello", "Ann", by_model=True)
    assert not is_spam(entries, "win", "@me")
    assert not is_spam(entries, "plans", by_model=True)
    assert is_spam(entries, "win plans")
    assert not is_spam(entries, "win", reasons=[Reason("correction", "You marked this as not spam")])


def test_the_extensions_export_rules_a_scan_and_the_queue(channel, tmp_path):
    rows = [{"author": "@Coin_Oracle", "text": "Hello"}, {"text": "RE: your prize"}, {"text": "Hello"}]
    posted = [channel.post(row["text"], row.get("author")) for row in rows]
    channel.post("SPAM", "@Žofie")
    winnow("channel sync")
    assert "imported: 3" in winnow(["lists", "import", str(EXPORT)]).stdout
    assert queue().keys() == set(posted[:2])
    (tmp_path / "in.json").write_text(json.dumps(rows))
    assert [row["spam"] for row in lines(["scan", "comments", str(tmp_path / "in.json"), "-o", "-"])] == [
        True,
        True,
        False,
    ]
    winnow("lists remove @coin_oracle")
    assert winnow("lists show").stdout == "allow  author  @žofie\nblock  phrase  re: your prize\n"
    assert queue().keys() == {posted[1]}


@pytest.mark.parametrize("content", ["", "[]", '{"version": 2}', '{"version": 1, "authors:@a": "maybe"}'])
def test_a_wrong_file_changes_nothing(tmp_path, content):
    winnow("lists block @pest")
    (tmp_path / "wrong.json").write_text(content)
    assert "wrong.json" in winnow(["lists", "import", str(tmp_path / "wrong.json")], status=1).stderr
    assert Lists.load().entries == {"authors:@pest": "block"}


def test_an_import_blocks_nobody_who_was_allowed():
    winnow("lists allow @coin_oracle")
    assert "@coin_oracle stays allowed" in winnow(["lists", "import", str(EXPORT)]).stderr
    assert Lists.load().allows("@coin_oracle", None)


@pytest.mark.parametrize("address", ["https://www.youtube.com/c/MyEditor", "youtu.be/dQw4w9WgXcQ"])
def test_an_address_that_names_no_author_is_refused(address):
    assert "no @handle" in winnow(f"lists allow @friend {address}", status=1).stderr
    assert not Lists.load().entries
