import json

import pytest

from winnow_model import Comment, Video, WinnowError
from winnow_model.files import Reader

ROWS = [{"id": "a", "text": "one\u2028line"}, {"id": "b", "text": "two"}]


def api_comment(identifier, name, channel, **more):
    snippet = {"authorDisplayName": name, "authorChannelId": {"value": channel}, "likeCount": 2, **more}
    return {"id": identifier, "snippet": snippet}


THREAD = {
    "snippet": {
        "videoId": "v",
        "channelId": "UC1",
        "topLevelComment": api_comment(
            "t", "@fan", "UC2", textDisplay='Q&amp;A<br><a href="https://a.test">here</a>'
        ),
    },
    "replies": {"comments": [api_comment("t.r", "@host", "UC1", textOriginal="Thanks", parentId="t")]},
}


@pytest.mark.parametrize(
    "content",
    [
        "\n\n".join(json.dumps(row, ensure_ascii=False) for row in ROWS),
        json.dumps(ROWS),
        json.dumps(ROWS, indent=2),
        json.dumps({"comments": ROWS}, indent=2),
        "".join(json.dumps(row, indent=2) for row in ROWS),
    ],
)
def test_json_is_known_by_its_content(read, content):
    assert [row.cells for row in read(content, "export.txt")] == ROWS


def test_broken_lines_are_named(read, problems):
    rows = read('{"text": "cut\n{"text": "fine"}\n7\n{"id": 4}\n' + "[" * 100_000 + "]\n", "a.jsonl")
    assert [row.text for row in rows] == ["fine"]
    assert sorted(problem.place[-6:] for problem in problems) == ["line 1", "line 3", "line 4", "line 5"]


def test_a_broken_document_is_refused_with_its_line(read):
    with pytest.raises(WinnowError, match="line 3"):
        read('[\n{"text": "a"},\n{"text": }\n]', "a.json")


def test_what_python_writes_is_read(read):
    (row,) = read(json.dumps({"text": "half \ud83d", "likes": float("nan")}), "a.jsonl")
    assert row.comment == Comment(text="half \ufffd")


def test_yt_dlp(read):
    comments = [
        {
            "id": "t",
            "parent": "root",
            "text": "Hi",
            "author": "@fan",
            "like_count": 4,
            "timestamp": 1700000000,
        },
        {"id": "t.r", "parent": "t", "text": "Hello", "author": "@host", "author_is_uploader": True},
    ]
    info = {"id": "v", "title": "Bread", "extractor": "youtube", "channel": "Host", "uploader_id": "@host"}
    rows = read(json.dumps(info | {"comments": comments}), "v.info.json")
    assert [row.comment for row in rows] == [
        Comment(id="t", text="Hi", author="@fan", likes=4, published=1700000000),
        Comment(id="t.r", parent_id="t", text="Hello", author="@host", by_creator=True),
    ]
    assert rows[0].video == Video(id="v", title="Bread", creator="@host", creator_name="Host")


def test_yt_dlp_without_comments_says_how_to_get_them(read, problems):
    assert read(json.dumps({"id": "v", "extractor": "youtube"}), "v.info.json") == []
    assert "--write-comments" in problems[0].message


@pytest.mark.parametrize("saved", [[THREAD], {"items": [THREAD]}, [{"items": [THREAD]}, {"items": []}]])
def test_data_api(read, saved):
    opener, reply = read(json.dumps(saved), "threads.json")
    assert (opener.text, opener.comment.links) == ("Q&A\nhere", ["https://a.test"])
    assert reply.comment == Comment(
        id="t.r", parent_id="t", text="Thanks", author="@host", by_creator=True, likes=2
    )
    assert (opener.video, reply.video) == (Video(id="v"), Video(id="v", creator="@host"))


def test_youtube_comment_downloader(read):
    saved = {
        "cid": "t.r",
        "text": "Hi",
        "author": "@a",
        "votes": "1.2K",
        "time": "ayer",
        "time_parsed": 1.7e9,
    }
    (row,) = read(json.dumps(saved), "v.json")
    assert row.comment == Comment(
        id="t.r", parent_id="t", text="Hi", author="@a", likes=1200, published=1.7e9
    )


@pytest.mark.parametrize(
    "cell", ['{"takeoutSegments":[{"text":"a, "},{"text":"b"}]}', '{"text":"a, "},{"text":"b"}', "a, b"]
)
def test_takeout(read, cell):
    header = "Comment ID,Channel ID,Comment create timestamp,Parent Comment ID,Video ID,Comment text"
    quoted = cell.replace('"', '""')
    (row,) = read(f'{header}\nt.r,UC1,2024-03-05,t,v,"{quoted}"\n\n\n')
    assert row.comment == Comment(id="t.r", parent_id="t", author="UC1", text="a, b", published="2024-03-05")
    assert row.video.id == "v"


@pytest.mark.parametrize(
    ("name", "comments", "replies", "by_creator"),
    [
        ("yt-dlp.info.json", 7, 2, 2),
        ("data-api-commentThreads.json", 10, 0, 0),
        ("data-api-one-thread.json", 2, 1, 0),
        ("youtube-comment-downloader.jsonl", 12, 2, 0),
        ("takeout-comments-2023.csv", 2, 1, 0),
        ("takeout-comments-2024.csv", 2, 0, 0),
    ],
)
@pytest.mark.filterwarnings("ignore:.*(next page|replies)")
def test_real_exports(shared, name, comments, replies, by_creator):
    found = [row.comment for row in Reader().comments(shared / "exports" / name)]
    assert len(found) == comments
    assert sum(comment.parent_id is not None for comment in found) == replies
    assert sum(bool(comment.by_creator) for comment in found) == by_creator
    assert all(comment.id and comment.author and comment.published for comment in found)
    assert not any(comment.text.startswith("{") for comment in found)
