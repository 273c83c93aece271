import json
import random
import re
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from winnow_model.files import Reader
from winnow_model.reports.timeline import MOST_PERIODS, Timeline
from winnow_model.scanning import reviews

STORY = "The battery is terrible and it was flat again after only {} hours of use."
ROWS = [
    *(
        {"item": "Lamp", "text": f"The battery is {word}.", "rating": 1}
        for word in ("awful", "bad", "poor") * 3
    ),
    *({"item": "Radio", "text": f"The battery is {word}.", "rating": 5} for word in ("great", "superb") * 2),
    *({"item": "Lamp", "text": STORY.format(hours), "author": "Sam"} for hours in ("two", "three", "four")),
    {"item": "Radio", "text": STORY.format("two")},
    {"item": "Radio", "text": "", "rating": 2},
    {"text": "I received this for free.", "rating": 5},
]
ROWS = [{"id": f"r{n}", "published": f"2024-{n % 9 + 1:02}-05", **row} for n, row in enumerate(ROWS)]


@pytest.fixture
def summarise(winnow, save):
    def items(rows):
        save(rows)
        winnow("scan reviews in.jsonl -j 1 --summary out.json")
        return json.loads(Path("out.json").read_bytes())["items"]

    return items


def test_each_item_gets_the_summary_that_the_api_gives_its_reviews(summarise, api):
    items = summarise(ROWS)
    assert [item["item"] for item in items] == ["Lamp", "Radio", None]
    for item in items:
        own = [row for row in ROWS if row.get("item") == item["item"]]
        assert item == {"item": item["item"], **api("reviews", reviews=own)["summary"]}
    assert [(item["ratings_only"], item["discounted"]) for item in items] == [(0, 3), (1, 0), (0, 1)]


def test_neither_windows_nor_order_change_a_count(summarise, monkeypatch):
    def without_ids(items):
        return re.sub(r'"r\d+"', "", json.dumps(items))

    whole = summarise(ROWS)
    monkeypatch.setattr(reviews, "WINDOW", 3)
    assert summarise(ROWS) == whole
    assert without_ids(summarise(random.Random(0).sample(ROWS, len(ROWS)))) == without_ids(whole)


def test_copies_are_found_across_windows_and_within_an_item(winnow, save, monkeypatch):
    monkeypatch.setattr(reviews, "WINDOW", 2)
    save(ROWS)
    results = map(json.loads, winnow("scan reviews in.jsonl -j 1 -o -").stdout.splitlines())
    assert {row["id"]: row["duplicate_of"] for row in results if row["duplicate_of"]} == {
        "r14": "r13",
        "r15": "r13",
    }


def test_the_terminal_compares_the_items(winnow, save):
    save(ROWS)
    printed = winnow("scan reviews in.jsonl").stdout
    assert "18 reviews of 3 items" in printed
    assert re.search(r"Lamp +12 +1\.0 +0% +100%", printed)
    assert "1 rating without text" in printed
    assert "To discount: 3 alike reviews by Sam" in printed


def test_each_topic_of_the_report_opens_all_its_reviews(winnow, save):
    save([row | {"id": 1} for row in ROWS])  # Ids that repeat must not mix the reviews up.
    winnow("scan reviews in.jsonl -o out.html --summary out.json")
    compared, *sections = Path("out.html").read_text("utf-8").split("<section")
    items = json.loads(Path("out.json").read_bytes())["items"]
    assert "3 items compared" in compared
    assert items[0]["topics"]
    for item, section in zip(items, sections, strict=True):
        rows = section.split("<h3>Reviews to discount")[0].split('class="row topic"')[1:]
        assert [row.count("<mark>") for row in rows] == [
            t["positive"] + t["negative"] for t in item["topics"]
        ]
    assert "superb" not in sections[0]
    assert ["Over time" in section for section in sections] == [True, True, False]
    assert "Sep 2024: 0 positive, 0 neutral, 1 negative" in sections[0]


def test_the_report_keeps_text_as_text(winnow, save):
    text = "The <script>battery</script> is terrible, and it is flat after only two hours."
    save([{"item": "<script>", "author": "<script>", "text": text}] * 3 + [{"text": "", "rating": 3}])
    winnow("scan reviews in.jsonl -o out.html")
    page = Path("out.html").read_text("utf-8")
    assert "3 alike reviews by &lt;script&gt;" in page
    assert "<script" not in page


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("reviews in.jsonl --summary in.jsonl", 1, "is also an input"),
        ("reviews in.jsonl --summary a.jsonl -o ./a.jsonl", 1, "cannot both go"),
        ("reviews in.jsonl --summary - -o -", 1, "cannot both go"),
        ("comments in.jsonl --summary a.json", 2, "is for reviews"),
    ],
)
def test_a_bad_place_for_the_summary(winnow, save, line, status, message):
    save(ROWS)
    assert message in winnow(f"scan {line}", status).stderr


@pytest.mark.filterwarnings("error")
def test_authors_and_dates_are_read_where_they_are_plain(save, tmp_path):
    save([{"text": "Fine", "author": {"steamid": 1}, "Reviewer Name": "Kim", "Review Date": "5 March 2024"}])
    (row,) = Reader().reviews(tmp_path / "in.jsonl")
    assert (row.review.author, row.review.published) == ("Kim", "2024-03-05T00:00:00")


@given(st.lists(st.dates(date(2015, 1, 1), date(2030, 1, 1)), min_size=1))
def test_a_timeline_holds_every_day_once(days):
    timeline = Timeline(dict(enumerate(days)))
    counts = timeline.counts(range(len(days) + 1))
    assert sum(counts) == len(days)
    assert min(counts[0], counts[-1]) > 0
    assert len(set(timeline.labels)) == len(counts) <= MOST_PERIODS
