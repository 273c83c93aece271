import csv
import errno
import json
import os
import re
from pathlib import Path

import pytest

from commands import samples
from commands.samples import SCAM, load_lines

VIDEO = {"id": "abcdefghijk", "creator": "@BreadLab"}
COMMENTS = [
    {"id": "a", "author": "@mia", "text": "The crumb on that second loaf is something else", "likes": 900},
    {"id": "a.1", "parent_id": "a", "author": "@BreadLab_", "text": SCAM},
    {"id": "b", "author": "@BreadLab", "text": "Recipe is in the description"},
]
ROWS = [comment | {"video": VIDEO["id"], "creator": VIDEO["creator"]} for comment in COMMENTS]


def mark_as_spam(api, *comments):
    for comment in comments:
        api("feedback", comment=comment, video=VIDEO, label="spam")


def test_a_row_is_the_input_plus_the_verdict_of_the_api(winnow, save, api):
    mark_as_spam(api, COMMENTS[0])
    stranger = {"id": "z", "video": "other", "text": "First!"}
    save([ROWS[0], stranger, *ROWS[1:]])
    result = winnow("scan comments in.jsonl -o out.jsonl --sensitivity high")
    verdicts = api("comments", comments=COMMENTS, video=VIDEO, sensitivity="high")["results"]
    first, _, *rest = load_lines(Path("out.jsonl"))
    assert [first, *rest] == [row | verdict for row, verdict in zip(ROWS, verdicts, strict=True)]
    assert first["reasons"][0]["code"] == "correction"
    assert "4 comments on 2 videos: 2 flagged" in result.stdout


def test_reviews_get_the_results_of_the_api_and_keep_their_own_stars(winnow, save, api):
    text = "The strap broke on the second day, and nobody at the shop would help me."
    save([{"text": text, "stars": 5}, {"text": text, "stars": 1}])
    winnow("scan reviews in.jsonl -o out.jsonl")
    reviews = [{"id": 1, "text": text, "rating": 5}, {"id": 2, "text": text, "rating": 1}]
    for row, review, result in zip(
        load_lines(Path("out.jsonl")), reviews, api("reviews", reviews=reviews)["results"], strict=True
    ):
        del result["id"]
        assert row == {"text": text, "input_stars": review["rating"], **result}
    assert row["duplicate_of"] == 1


def test_it_works_in_a_pipe(winnow):
    result = winnow("scan comments - -o -", input="Comment;Likes\nNice loaf;1,2K\n")
    assert (
        json.loads(result.stdout).items() >= {"Comment": "Nice loaf", "Likes": "1,2K", "spam": False}.items()
    )
    assert "1 comment on 1 video" in result.stderr


def test_csv_has_every_column_and_no_formula(winnow, save):
    save([{"text": "=1+1"}, {"text": "late", "@note": "-2+3", "likes": -1}])
    winnow("scan comments in.jsonl -o out.csv")
    first, second = csv.DictReader(Path("out.csv").read_text("utf-8-sig").splitlines())
    assert (first["text"], first["spam"]) == ("'=1+1", "false")
    assert (second["'@note"], second["likes"]) == ("'-2+3", "-1")


def test_the_spam_report_stands_alone_and_keeps_text_as_text(winnow, save, api):
    text = "<script>alert(1)</script> win a prize \x1b[2J"
    flagged = [{"id": f'c"{number}', "author": "<b>bot</b>", "text": text} for number in range(2)]
    mark_as_spam(api, *flagged)
    save([comment | {"video": VIDEO["id"]} for comment in flagged])
    result = winnow("scan comments in.jsonl -o out.html", color=True)
    page = Path("out.html").read_text("utf-8")
    assert "<script" not in page
    assert "<b>bot" not in page
    assert "\x1b[2J" not in result.output
    for expected in "Spam by kind", "<h2>Repeat offenders", "<h2>Campaigns", "You marked this as spam":
        assert expected in page
    assert not re.findall(r"href=|src=", page)  # No real comment has such an id.


def test_the_review_report_has_the_split_and_quoted_topics(winnow, save):
    save(samples.reviews())
    assert "96 reviews" in winnow("scan reviews in.jsonl -o out.html").stdout
    page = Path("out.html").read_text("utf-8")
    assert "<h3>Sentiment" in page
    assert re.search(r"“The \w+ is (awful|junk)", page)


def test_a_broken_row_is_named_and_the_rest_is_written(winnow):
    Path("in.csv").write_text("id,text\n1,fine\n2,one,too many\n3,also fine\n")
    result = winnow("scan comments in.csv -o out.jsonl", status=1)
    assert "in.csv, line 3" in result.stderr
    assert [row["id"] for row in load_lines(Path("out.jsonl"))] == ["1", "3"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("in.jsonl -o in.jsonl", "also an input"),
        ("in.jsonl -o twin.jsonl", "also an input"),
        ("in.jsonl -o out.xml", ".jsonl, .csv or .html"),
        ("in.jsonl -o missing/out.csv", "no folder"),
        ("in.jsonl bad.csv -o old.csv", "no column for the text"),
        ("empty.csv -o old.csv", "nothing to scan"),
    ],
)
def test_a_refusal_changes_no_file(winnow, save, tmp_path, arguments, message):
    save(ROWS)
    os.link("in.jsonl", "twin.jsonl")
    for name, content in {"bad.csv": "a,b\n1,2\n", "empty.csv": "", "old.csv": "earlier results"}.items():
        Path(name).write_text(content)
    before = {path: path.read_bytes() for path in tmp_path.glob("*.*")}
    assert message in winnow(f"scan comments {arguments}", status=1).stderr
    assert {path: path.read_bytes() for path in tmp_path.glob("*.*")} == before


def test_a_failure_while_writing_keeps_the_earlier_output(winnow, save, monkeypatch):
    def fill_the_disk(rows, file):
        file.write(b"half a row")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("winnow_server.cli.scan_run.write_json_lines", fill_the_disk)
    save(ROWS)
    Path("out.jsonl").write_text("earlier results")
    assert "No space left" in winnow("scan comments in.jsonl -o out.jsonl", status=1).stderr
    assert Path("out.jsonl").read_text() == "earlier results"
