"""Each tool's layout, from a small invented file in exports/."""

import csv
import io
import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from winnow_model import Comment, Review
from winnow_model.files import Reader
from winnow_model.files.writers import write_csv, write_json_lines

EXPORTS = Path(__file__).parent / "exports"
LATE = Review(id="7", title="Late", text="The alarm rings late.", rating=2)
EXPECTED = {
    "live_chat.jsonl": [
        Comment(id="a", author="@host", text="Proof it longer 🍞 ", by_creator=True, published=1700000000),
        Comment(id="b", author="@fan", text="For flour", published=1700000060),
    ],
    "chat-downloader.json": [
        Comment(id="a", author="@host", text="Proof it longer", by_creator=True, published=1700000000),
        Comment(id="b", author="@fan", text="", published=1700000060),
    ],
    "data-tools.csv": [
        Comment(id="t", author="@fan", text="It's at 0:05\na.test", links=["https://a.test/x"], likes=4),
        Comment(id="t.r", parent_id="t", author="@host", text="Q&A soon", likes=0),
    ],
    "takeout-fr.csv": [
        Comment(
            id="UgxOne000000000004AaABAg",
            author="UCfan",
            text="Quelle mie",
            published="2024-03-05T08:00:00+00:00",
        ),
        Comment(
            id="UgxTwo000000000004AaABAg.r",
            parent_id="UgxTwo000000000004AaABAg",
            author="UCfan",
            text="Merci",
            published="2024-03-06T08:00:00+00:00",
        ),
    ],
    "app-store-feed.json": [replace(LATE, author="kim")],
    "app-store-connect.json": [LATE],
    "google-business.json": [
        Review(id="a", text="Cold soup.", rating=2, author="Kim"),
        Review(id="b", text="", rating=5),
    ],
    "steam.json": [Review(id="7", text=f"    Fun\n    {' ' * 20}So       good [sic]")],
    "play-console.csv": [Review(title="", text=LATE.text, rating=2), Review(title="", text="", rating=5)],
}


def read_items(path, name):
    what = type(EXPECTED[name][0]).__name__.lower()
    rows = list(getattr(Reader(), f"{what}s")(path))
    return rows, [getattr(row, what) for row in rows]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", sorted(path.name for path in EXPORTS.iterdir()))
def test_a_layout_is_read_and_so_is_what_winnow_writes_of_it(tmp_path, name):
    rows, items = read_items(EXPORTS / name, name)
    assert items == EXPECTED[name]
    cells = [row.cells for row in rows]
    with (tmp_path / "again.jsonl").open("wb") as file:
        write_json_lines(cells, file)
    write_csv(
        cells, list({column: None for row in cells for column in row}), (tmp_path / "again.csv").open("wb")
    )
    for again in "again.jsonl", "again.csv":
        assert read_items(tmp_path / again, name)[1] == items


def test_translated_columns_may_come_in_any_order(read):
    table = csv.reader((EXPORTS / "takeout-fr.csv").read_text("utf-8").splitlines())
    csv.writer(backwards := io.StringIO()).writerows(row[::-1] for row in table)
    assert [row.comment for row in read(backwards.getvalue())] == EXPECTED["takeout-fr.csv"]


def test_what_a_layout_says_beside_the_text():
    takeout = Reader().comments(EXPORTS / "takeout-fr.csv")
    assert [row.video.id for row in takeout] == ["abcdefghijk", "UgkxPost0000000000"]
    assert next(Reader().comments(EXPORTS / "live_chat.jsonl")).video.creator == "@host"
    assert next(Reader().reviews(EXPORTS / "steam.json")).label == "true"
    assert next(Reader().reviews(EXPORTS / "play-console.csv")).item == "test.loaf"


@pytest.mark.parametrize(
    "row", [{"review": "Fine", "comments": []}, {"content": "Fine", "snippet": "Fi…", "feed": "home"}]
)
def test_a_row_is_not_taken_for_an_export(read, row):
    assert [each.text for each in read(json.dumps(row), "a.jsonl", "reviews")] == ["Fine"]


def test_exports_that_once_went_wrong(shared):
    cases = json.loads((shared / "faults/exports/expected.json").read_text("utf-8"))
    assert cases
    for case in cases:
        rows = list(getattr(Reader(), case["task"])(shared / "faults/exports" / case["file"]))
        assert len(rows) == case["rows"]
        for row, opening, rating in zip(rows, case["texts"], case["ratings"], strict=True):
            item = row.comment if case["task"] == "comments" else row.review
            in_file = row.cells.get("review", item.text)  # Steam's, with its markup.
            assert " ".join(in_file.split()).startswith(opening)
            assert getattr(item, "rating", None) == rating
