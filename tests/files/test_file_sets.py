"""Several files as one export: folders and archives, overlaps and gaps."""

import gzip
import json
import shutil

import pytest

from winnow_model import WinnowError
from winnow_model.files import Reader
from winnow_model.files.writers import check_output

HEADER = "Kommentar-ID,Kanal-ID,Zeit,Video-ID,Kommentartext\n"
TAKEOUT = {
    "Kommentare/Kommentare.csv": HEADER + 'c1,UC1,2024-03-05,abcdefghijk,"{""text"":""Eins""}"\n',
    "Kommentare/Kommentare(1).csv": HEADER + 'c2,UC1,2024-03-06,abcdefghijk,"{""text"":""Zwei""}"\n',
    "Abos/Abos.csv": "Kanal-ID,Kanaltitel\nUC2,Brot und Butter\n",
    "Playlists/Später.csv": "Video-ID\nabcdefghijk\n",
    "Verlauf/Verlauf.json": '[{"header": "YouTube", "title": "Brot angesehen"}]',
    "Kommentare/._Kommentare.csv": "\0\5",
    "archive_browser.html": "<html>",
}


@pytest.fixture
def read_all(tmp_path, problems):
    def save_and_read(*contents, what="comments"):
        paths = [tmp_path / f"{number}.json" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_text(json.dumps(content))
        return list(getattr(Reader(complain=problems.append), what)(*paths))

    return save_and_read


def page(*threads, **more):
    def comment(name, **snippet):
        return {"id": name, "snippet": {"textOriginal": name, "authorDisplayName": "@a", **snippet}}

    items = [
        {
            "snippet": {"videoId": "v", "topLevelComment": comment(name), "totalReplyCount": declared},
            "replies": {"comments": [comment(f"{name}.{number}", parentId=name) for number in range(held)]},
        }
        for name, declared, held in threads
    ]
    return {"items": items, **more}


@pytest.mark.parametrize("is_zipped", [False, True])
def test_takeout_as_it_comes(tmp_path, problems, is_zipped):
    path = tmp_path / "Takeout"
    for name, content in TAKEOUT.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_text(content, "utf-8")
    rows = Reader(complain=problems.append).comments(
        shutil.make_archive(path, "zip", path) if is_zipped else path
    )
    assert {(row.comment.id, row.text, row.video.id) for row in rows} == {
        ("c1", "Eins", "abcdefghijk"),
        ("c2", "Zwei", "abcdefghijk"),
    }
    assert [(problem.lost, "Abos.csv, Später.csv" in problem.message) for problem in problems] == [
        (False, True)
    ]


def test_a_file_within_an_input_folder_is_not_overwritten(tmp_path):
    (tmp_path / "a.csv.gz").write_bytes(gzip.compress(b"text\nNice"))
    with pytest.raises(WinnowError, match="also an input"):
        check_output(tmp_path / "a.csv.gz", [tmp_path])


def test_a_row_that_an_earlier_file_held_counts_once(read_all, problems):
    rows = read_all(page(("a", 1, 1), ("b", 0, 0)), page(("a", 1, 1), ("c", 0, 0)))
    assert [row.comment.id for row in rows] == ["a", "a.0", "b", "c"]
    assert [problem.message for problem in problems] == [
        "an earlier file holds 2 of its rows, which count once"
    ]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"id": 1}, {"id": 1}),
        ({"author": "@a"}, {"author": "@a"}),
        ({"id": 1, "video": "v"}, {"id": 1, "video": "w"}),
        ({"id": 1, "video": "v"}, {"id": 1, "video": "v", "label": "ham"}),
    ],
)
def test_rows_that_merely_look_alike_are_both_kept(read_all, one, other):
    assert len(read_all({"text": "Nice", **one}, {"text": "Nice", **other})) == 2


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ([page(("a", 7, 2))], ["lacks 5 of the replies that it declares"]),
        ([page(("a", 0, 0), nextPageToken="x")], ["names a next page, which is missing"]),
        ([page(("a", 1, 1), nextPageToken="x"), page(("b", 0, 0))], []),
        ([[page(("a", 0, 0), nextPageToken="x"), page()]], []),
        ([{"cid": "a", "text": "Hi", "replies": "3"}], ["lacks 3 of the replies that it declares"]),
        (
            [{"extractor": "youtube", "id": "v", "comment_count": 9, "comments": [{"text": "Hi"}]}],
            ["lacks 8 of the rows that it declares"],
        ),
    ],
)
def test_what_an_export_lacks_is_said(read_all, problems, files, expected):
    read_all(*files)
    assert [problem.message for problem in problems] == expected
