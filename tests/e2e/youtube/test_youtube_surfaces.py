import json

import pytest

from e2e.youtube.fake_youtube import PAGE, VIDEO, ham, spam


@pytest.mark.parametrize("layout", ["watch", "panel", "shorts", "post", "mobile"])
def test_comments_are_judged_with_their_thread_and_owner(youtube, stand_in, layout):
    own = ham("c", author=VIDEO["creator"])
    youtube.open(ham("a", likes="1.4K"), spam("a.b", reply_to="a"), own, layout=layout)

    youtube.expect_marks(**{"a": "ham", "a.b": "spam", "c": "ham"})
    youtube.expect_line("1 of 3 looks like spam")
    opener, reply, by_owner = stand_in.sent().values()
    assert (opener["author"], opener["likes"], opener["by_creator"]) == ("@viewer-a", 1400, False)
    assert reply["parent_id"] == opener["id"]
    assert by_owner["by_creator"]
    video = stand_in.requests[-1]["video"]
    assert (video["id"], video["creator"], video["creator_name"]) == (
        "first",
        "@SpokeAndChain",
        "Spoke and Chain",
    )


def test_emoji_and_real_link_targets_are_read(youtube, stand_in):
    html = """<a href="/channel/UCx">&nbsp;@friend&nbsp;</a>see <a href="/watch?v=first&t=61s">1:01</a> \
<img alt="🎁"><img alt="" src="/emoji_u1f44d_1f3fd.png"> \
<a href="https://www.youtube.com/redirect?event=x&q=https%3A%2F%2Fprize.example%2Fwin%3Fa%3D1">prize.exa...</a>"""
    youtube.open(ham("a", html=html, author="@ニコ"))

    youtube.expect_marks(a="ham")
    sent = stand_in.sent()["a"]
    assert sent["text"].split() == ["@friend", "see", "1:01", "🎁👍🏽", "prize.exa..."]
    assert sent["links"] == ["https://prize.example/win?a=1"]
    assert sent["author"] == "@ニコ"


def test_chat_learns_its_owner_and_trusts_moderators(youtube, stand_in):
    youtube.open(
        ham("a", author="@Host", role="owner"), spam("b"), spam("c", role="moderator"), layout="chat"
    )

    youtube.expect_marks(a="ham", b="spam", c="ham")
    assert stand_in.requests[-1]["video"]["creator"] == "@Host"


@pytest.mark.parametrize("leave", ["remove()", "contentWindow.location.replace('about:blank')"])
def test_chat_replay_takes_the_owner_from_the_page_and_adds_to_its_count_while_there(
    youtube, browser, stand_in, leave
):
    browser.sites.add("https://www.youtube.com/live_chat_replay", PAGE)
    youtube.open(spam("a"), layout="replay")
    youtube.expect_marks(a="spam")
    browser.driver.switch_to.frame("chatframe")
    browser.wait(lambda: browser.run("return Boolean(window.site && document.body)"))
    youtube.call("open", "chat", VIDEO)
    youtube.add(spam("m"), ham("n"))

    youtube.expect_marks(m="spam", n="ham")
    assert stand_in.requests[-1]["video"] == VIDEO
    browser.expect(browser.badge, "2")

    browser.driver.switch_to.default_content()
    browser.run(f"document.querySelector('#chatframe').{leave}")
    browser.expect(browser.badge, "1")


def test_studio_judges_each_comment_with_its_own_video(youtube, stand_in):
    youtube.open(
        spam("a", video="one", title="Brakes"),
        ham("b", reply_to="a", author="@SpokeAndChain", channel="https://www.youtube.com/channel/UCown"),
        ham("c", video="two", title="Gears"),
        layout="studio",
    )

    youtube.expect_marks(a="spam", b="ham", c="ham")
    by_title = {request["video"]["title"]: request for request in stand_in.requests}
    assert [comment["by_creator"] for comment in by_title["Brakes"]["comments"]] == [False, True]
    assert by_title["Gears"]["video"]["id"] == "two"
    assert by_title["Gears"]["video"]["creator_name"] == "Spoke and Chain"


SAVED_PAGES = [
    "captured/watch-2026-10.html",
    "captured/live-chat-2023-07.html",
    "captured/mobile-2026-03.xhtml",
    "rebuilt/watch.html",
    "rebuilt/watch-side-panel.html",
    "rebuilt/shorts.html",
    "rebuilt/live-chat.html",
]


@pytest.mark.parametrize("name", SAVED_PAGES)
def test_saved_pages_are_read_exactly(shared, browser, stand_in, name):
    path = shared / "pages/youtube" / name
    expected = json.loads(path.with_suffix(".expected.json").read_text("utf-8"))
    assert expected["comments"]
    content_type = "application/xhtml+xml" if path.suffix == ".xhtml" else "text/html"
    browser.open(expected["url"], path.read_bytes(), content_type)

    browser.expect(lambda: len(browser.find_all("[data-winnow]")), len(expected["comments"]))
    for sent, comment in zip(stand_in.sent().values(), expected["comments"], strict=True):
        assert sent["text"].split() == comment["text"].split()
        assert sent["id"] == (comment["id"] or sent["id"])
        for field in {"parent_id", "author", "by_creator", "links"} & comment.keys():
            assert sent.get(field) == comment[field]
    assert stand_in.requests[-1]["video"].get("creator") == expected.get("owner", {}).get("handle")
