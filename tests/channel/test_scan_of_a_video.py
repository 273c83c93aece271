import json
import re

import pytest

from channel.data_api import KEY
from channel.fake_channel import FIRST_VIDEO, HANDLE, RefusalError
from channel.fixtures import lines, winnow
from winnow_model.reports.links import link_to

SCAN = f"scan comments https://www.youtube.com/watch?v={FIRST_VIDEO}&t=5s"


@pytest.fixture
def with_a_key(youtube, monkeypatch):
    monkeypatch.delenv("WINNOW_YOUTUBE_TOKEN")
    monkeypatch.setenv("WINNOW_YOUTUBE_KEY", KEY)
    return youtube.channel


def test_a_public_video_is_scanned_whole_with_a_key(with_a_key, winnow_home):
    post = with_a_key.post
    thread = post("Is 3 < 4 & 5?", HANDLE)
    posted = {
        thread,
        *(post(f"Reply {n}", parent=thread) for n in range(8)),
        *(post("Hi") for _ in range(110)),
    }
    post("Elsewhere", video="sharpening0")
    rows = {row["id"]: row for row in lines(f"{SCAN} -o -")}
    assert rows.keys() == posted
    expected = {"text": "Is 3 < 4 & 5?", "by_creator": True, "creator": HANDLE, "spam": False}
    assert rows[thread].items() >= expected.items()
    assert not winnow_home.exists()


def test_trouble_with_a_video_is_named_without_the_key(youtube, with_a_key, monkeypatch, caplog):
    assert "no such video" in winnow("scan comments youtu.be/elsewhere00", status=1).stderr
    assert "neither" in winnow("scan comments https://www.youtube.com/@someone", status=2).stderr
    youtube.fail("videos.list", *[RefusalError(500, "backendError")] * 5)
    assert KEY not in winnow(SCAN, status=1).output + caplog.text
    with_a_key.disabled.add(FIRST_VIDEO)
    assert "turned off" in winnow(SCAN, status=1).stderr
    monkeypatch.delenv("WINNOW_YOUTUBE_KEY")
    assert "WINNOW_YOUTUBE_KEY" in winnow(SCAN, status=1).stderr


def test_the_report_opens_every_group_and_links_real_comments(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = [
        {
            "cid": f"Ugx{n:014}4AaABAg",
            "text": f"buy {chr(97 + n // 2) * 9}",
            "author": "Ann",
            "channel": f"UC{n // 3}",
        }
        for n in range(36)
    ]
    (tmp_path / "in.json").write_text("\n".join(map(json.dumps, rows)))
    winnow("lists block --phrase buy")
    winnow("scan comments in.json -o bare.html")
    assert "href=" not in (tmp_path / "bare.html").read_text("utf-8")
    winnow(f"scan comments in.json --video {FIRST_VIDEO} -o report.html")
    _, _, *sections = (tmp_path / "report.html").read_text("utf-8").split("<h2>")
    assert [section.count('<details class="row">') for section in sections] == [18, 12, 1]
    for section in sections:
        assert sorted(re.findall(f'v={FIRST_VIDEO}&amp;lc=([^"]+)', section)) == [row["cid"] for row in rows]


@pytest.mark.parametrize(
    ("video", "comment", "is_linked"),
    [
        ("abcdefghijk", "UgwQ1w2e3r4t5y6u7i-4AaABAg", True),
        ("abcdefghijk", "UgwQ1w2e3r4t5y6u7i-4AaABAg.9zXcVbNm_1a9zXcVbNm-2b", True),
        ("abcdefghijk", "z13abcdefghijklmnopqrstuvwxyz0123", True),
        ("abcdefghijk", 17, False),
        ("abcdefghijk", "c17", False),
        ("abcdefghijk", None, False),
        ("my video", "UgwQ1w2e3r4t5y6u7i-4AaABAg", False),
    ],
)
def test_only_a_real_comment_gets_a_link(video, comment, is_linked):
    assert bool(link_to(video, comment)) == is_linked
