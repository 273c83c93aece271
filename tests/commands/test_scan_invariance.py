"""A verdict does not change with a round trip through Winnow's own output, or with a repeated row."""

from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from commands import samples
from commands.samples import SCAM, load_lines
from winnow_model.files import Reader

few = settings(
    max_examples=6, suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow]
)

WORDS = st.text(st.sampled_from("\",;\t\n'=@-<>& aé🔥") | st.characters(codec="utf-8", categories=["L"]))
COMMENTS = st.fixed_dictionaries(
    {
        "text": st.just(SCAM) | WORDS.map("So {}".format),
        "author": st.sampled_from(["@kim", "Zoë Lee"]),
        "spam": st.sampled_from(["spam", "ham"]),
        "likes": st.integers(0, 999),
    }
)


def results(path, *fields):
    return [[row[field] for field in fields] for row in load_lines(Path(path))]


@few
@given(st.lists(COMMENTS, min_size=1, max_size=5), st.sampled_from(["csv", "jsonl"]), st.booleans())
def test_scanning_a_scans_output_changes_neither_verdicts_nor_labels(winnow, save, rows, suffix, is_labelled):
    save([{name: cell for name, cell in row.items() if is_labelled or name != "spam"} for row in rows])
    winnow("scan comments in.jsonl -o direct.jsonl")
    winnow(f"scan comments in.jsonl -o once.{suffix}")
    winnow(f"scan comments once.{suffix} -o twice.jsonl")
    assert results("twice.jsonl", "score", "reasons") == results("direct.jsonl", "score", "reasons")
    for name in f"once.{suffix}", "twice.jsonl":
        assert [row.label for row in Reader().comments(name)] == [
            row["spam"] if is_labelled else None for row in rows
        ]


@pytest.mark.parametrize("given_stars", [{}, {"stars": 5}, {"Stars": 5}])
def test_predicted_stars_and_sentiment_are_not_taken_for_given_ones(winnow, save, given_stars):
    save([{"text": "Awful. It broke at once.", **given_stars}])
    winnow("scan reviews in.jsonl -o once.csv")
    winnow("scan reviews once.csv -o twice.jsonl")
    for name in "once.csv", "twice.jsonl":
        (row,) = Reader().reviews(name)
        assert (row.review.rating, row.label) == (5 if given_stars else None, None)


def test_a_scans_output_is_no_test_set(winnow, save):
    save([{"text": row["text"]} for row in samples.comments()])
    winnow("scan comments in.jsonl -o out.csv")
    assert "No row has a label" in winnow("evaluate spam out.csv", status=1).stderr


def test_a_comment_that_was_exported_twice_is_judged_and_counted_once(winnow, save):
    rows = [
        {"id": "a", "author": "@vey", "text": SCAM},
        {"id": "b", "author": "@kim", "text": "Lovely crust"},
    ]
    save(rows)
    winnow("scan comments in.jsonl -o once.jsonl")
    save(rows * 3)
    assert "2 comments on 1 video: 1 flagged" in winnow("scan comments in.jsonl -o thrice.jsonl").stdout
    assert load_lines(Path("thrice.jsonl")) == load_lines(Path("once.jsonl")) * 3
    winnow("scan comments in.jsonl -o out.html")
    assert "<h2>Campaigns" not in Path("out.html").read_text("utf-8")
