from datetime import UTC, datetime

import pytest

from winnow_model.files import values
from winnow_model.schema import MAX_CHARACTERS
from winnow_model.spam.section import published_seconds

FIFTH_OF_MARCH = datetime(2024, 3, 5, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    "cell",
    [1200, "1200", "1200.0", "1,200", "1.200", "1 200", "1,200.00", "1.2K", "1,2 k", "1.2E+03", "1200 likes"],
)
def test_counts(cell):
    assert values.count(cell) == 1200


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        (4, (4, None)),
        ("4,5", (4.5, None)),
        ("4 stars", (4, None)),
        ("8/10", (8, 10)),
        ("4.0 out of 5 stars", (4, 5)),
        ("★★★☆☆", (3, 5)),
    ],
)
def test_ratings(cell, expected):
    assert values.rating(cell) == expected


@pytest.mark.parametrize(
    "cell", ["2024-03-05", "2024/03/05", "5 March 2024", "05.03.2024", "45356", "1709596800"]
)
def test_dates(read, cell):
    (row,) = read(f"text,date\nhi,{cell}\n")
    assert published_seconds(row.comment.published) == FIFTH_OF_MARCH


@pytest.mark.parametrize(("fifth", "telling"), [("05/03/2024", "25/03/2024"), ("03/05/2024", "03/25/2024")])
def test_another_row_settles_the_order_of_day_and_month(read, fifth, telling):
    rows = read(f"text,date\na,{fifth}\nb,{telling}\n")
    assert published_seconds(rows[0].comment.published) == FIFTH_OF_MARCH


def test_an_ambiguous_date_is_not_guessed(read, problems):
    content = "text,date\na,05/03/2024\n"
    assert read(content)[0].comment.published is None
    assert "--day-first" in problems[0].message
    assert published_seconds(read(content, day_first=True)[0].comment.published) == FIFTH_OF_MARCH


def test_an_unreadable_value_costs_only_itself(read, problems):
    (row,) = read("text,likes,date\nnull,many,2 days ago\n")
    assert (row.text, row.comment.likes, row.comment.published) == ("null", None, None)
    assert [(problem.lost, "likes 'many'" in problem.message) for problem in problems] == [(False, True)]


def test_a_huge_text_is_judged_by_its_start_and_kept_whole(read, problems):
    (row,) = read(f"text\n{'a' * 200_000}\n")
    assert (len(row.text), len(row.cells["text"])) == (MAX_CHARACTERS, 200_000)
    assert "20,000" in problems[0].message


def test_padding_pushes_no_words_past_the_limit(read, problems):
    (row,) = read('text\n"Nice' + " \n" * MAX_CHARACTERS + 'Message me"')
    assert (row.text, problems) == ("Nice\nMessage me", [])


def test_a_video_may_be_given_by_its_address(read):
    (row,) = read("text,Video URL\nhi,https://www.youtube.com/watch?v=abc_def-123&t=4\n")
    assert row.video.id == "abc_def-123"
