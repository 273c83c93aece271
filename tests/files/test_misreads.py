"""Files that could be read wrongly without anyone noticing."""

import json

import pytest

from winnow_model import WinnowError


def texts(rows):
    return [row.text for row in rows]


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
@pytest.mark.parametrize(
    "lines",
    [
        ["Lovely crust", "Too salty"],
        ["Lovely crust", "Comment", "Too salty"],
        ["Lovely crust", "text"],
        ["Comment!", "Lovely crust"],
        ["Like, comment, subscribe", "Lovely crust", "Wow, nice"],
        ["Lovely crust", "Too salty", "Name, comment, date"],
        ["It cost 1,200 in all", "Wow, nice", "Too salty"],
    ],
)
def test_one_comment_a_line(read, name, lines):
    for gap in "\n", "\n\n":
        assert texts(read(gap.join(lines), name)) == lines


def test_only_a_sheet_quotes_its_lines(read):
    assert texts(read('"Wow, nice"\nYes', "a.txt")) == ['"Wow, nice"', "Yes"]
    assert texts(read('"Wow, nice"\nYes', "a.csv")) == ["Wow, nice", "Yes"]


def test_a_single_column_keeps_a_comment_that_reads_like_its_header(read):
    assert texts(read("Comment\nNice\nComment\n")) == ["Nice", "Comment"]


def test_a_title_above_a_single_column_is_passed_over_aloud(read, problems):
    assert texts(read("My export\n\nComment\nNice\n")) == ["Nice"]
    assert "all above it" in problems[0].message


@pytest.mark.parametrize("separator", ",;\t")
def test_a_table_without_a_header_is_refused(read, separator):
    with pytest.raises(WinnowError, match="add the header"):
        read("@kim,Lovely crust\n@lee,Message\n@max,Too salty\n".replace(",", separator))


def test_a_web_page_is_no_list_of_comments(read):
    with pytest.raises(WinnowError, match="not a table"):
        read("<!DOCTYPE html>\n<p>Nice</p>", "a.html")


@pytest.mark.parametrize(
    ("content", "what"),
    [
        ("Post,Comments\nLovely crust,1.2K\n", "comments"),
        ("Name,Said,Comments\nKim Lee,Lovely crust,12 comments\n", "comments"),
        ('{"body": "Lovely crust", "comment": 3}', "comments"),
        ("Reviews,Opinion\n120,Lovely crust\n", "reviews"),
        ("Review,Comment\n4/5,Lovely crust\n", "reviews"),
    ],
)
def test_a_column_of_numbers_is_not_the_text(read, content, what):
    assert texts(read(content, what=what)) == ["Lovely crust"]


def test_counts_without_one_clear_text_are_refused(read):
    with pytest.raises(WinnowError, match="only numbers under 'Comments'"):
        read("One,Other,Comments\nLovely crust,Too salty,3\n")


@pytest.mark.parametrize(
    "content",
    [
        "Reseña;Puntuación\nMuy bien;4",
        "AVALIACAO,Nota\nMuy bien,4",
        "Bewertung,Sterne\nMuy bien,4",
        "Bewertung,Kommentar\n4,Muy bien",
        "Отзыв,Оценка\nMuy bien,4",
        "レビュー,評価\nMuy bien,4",
        "Review (translated),Stars (1-5),Note\nMuy bien,four,ask again",
    ],
)
def test_names_in_other_languages(read, problems, content):
    (row,) = read(content, what="reviews")
    assert (row.text, row.review.rating, problems) == ("Muy bien", 4, [])


def test_two_stray_quotes_swallow_no_rows_between_tabs_and_are_named_between_commas(read, problems):
    content = 'id,text\n1,"So he said\n2,Lovely crust\n3,My tin is 9"\n'
    assert texts(read(content.replace(",", "\t"))) == ['"So he said', "Lovely crust", 'My tin is 9"']
    read(content)
    assert "joins 3 lines" in problems[-1].message


@pytest.mark.parametrize(
    ("ratings", "scale"),
    [
        ([5, 4, 1], 5),
        ([4] * 1500 + [9] * 1500, 10),
        ([10, 9, 4, 4], 10),
        (["8/10", 4], 10),
        ([95, 5], 100),
        ([4] * 99 + [44], 5),
        ([4] * 9 + [7], None),
        ([18, 12, 4], None),
    ],
)
def test_a_file_has_one_scale(read, problems, ratings, scale):
    rows = read("text,rating\n" + "".join(f"Fine,{rating}\n" for rating in ratings), what="reviews")
    assert {row.review.rating and (row.review.rating_max or 5) for row in rows} == {scale}
    assert scale or "no clear scale" in problems[0].message


def test_a_stated_scale_holds(read):
    assert read("text,Rating (out of 10)\nFine,4\n", what="reviews")[0].review.rating_max == 10
    assert read("text,rating\nFine,9\n", what="reviews", rating_max=20)[0].review.rating_max == 20


@pytest.mark.parametrize("column", ["textDisplay", "snippet.topLevelComment.snippet.textDisplay", "comment"])
def test_the_apis_html_is_read_as_the_page_shows_it(read, column):
    shown = (
        '<a href="http://www.youtube.com/results?search_query=%23rye">#rye</a> '
        '<a href="https://www.youtube.com/hashtag/oat">#oat</a> &lt;3<br>'
        '<a href="https://www.youtube.com/watch?v=abcdefghijk&amp;t=65">1:05</a> '
        '<a href="https://a.test/?a=1&amp;copy=2">#1 <b>deal</b></a>'
    )
    (row,) = read(json.dumps({column: shown}), "a.jsonl")
    assert (row.text, row.comment.links) == ("#rye #oat <3\n1:05 #1 deal", ["https://a.test/?a=1&copy=2"])


def test_a_verdict_is_no_label_unless_the_user_says_so(read):
    scanned = "text,spam,score,kind,reasons\nBuy now,true,0.9,scam,Why\n"
    assert [(row.label, row.kind) for row in read(scanned)] == [(None, None)]
    assert read(scanned, what="reviews")[0].review.rating is None
    assert read(scanned, columns={"label": "spam"})[0].label == "true"


def test_a_name_is_the_same_however_its_accents_are_stored(read):
    rows = read("product,text\nCaf\u00e9,Fine\nCafe\u0301,Fine\n", what="reviews")
    assert {row.item for row in rows} == {"Café"}


def test_a_header_holds_although_most_rows_stop_short(read):
    assert texts(read("text,remark\nLovely crust\nToo salty\n")) == ["Lovely crust", "Too salty"]
