"""The whole path: the real extension, the real server and the shipped model."""

import json

import pytest

from e2e.harness.browser import chromium_only
from e2e.youtube.fake_youtube import ham

IMPOSTOR = {
    "author": "@SpokeAndChain-x7",
    "text": "Congratulations, you won! Message me on WhatsApp +1 202 555 0143 to claim your prize",
}
STORY = "My grandfather trued wheels by ear, plucking each spoke like a harp, and I never believed him"


def test_a_fresh_install_flags_an_impostor(youtube, browser, server):
    youtube.open(ham("a"), {"id": "a.1", "reply_to": "a", **IMPOSTOR})

    youtube.expect_marks(**{"a": "ham", "a.1": "spam"})
    youtube.hover(youtube.part("a.1", ".winnow-badge"))
    assert youtube.part("a.1", ".winnow-card li").text
    browser.expect(browser.badge, "1")


def test_a_copy_is_flagged_once_its_original_loads(youtube, server):
    youtube.open(ham("copy", text=STORY))
    youtube.expect_marks(copy="ham")

    youtube.add(ham("original", author="@harriet", text=STORY, likes="2.3K"))

    youtube.expect_marks(copy="spam", original="ham")


def test_an_adviser_chain_is_flagged_once_the_replies_load(youtube, server):
    youtube.open(
        ham("q", author="@RoyDaniels-p4k", text="I have some savings and no idea what to do with them")
    )
    youtube.expect_marks(q="ham")
    replies = [
        "You need a financial advisor. Mine grew my portfolio from $80k to $450k in eight months.",
        "That is impressive! Who is your advisor, and how can I reach them?",
        "Her name is Karen Elise Whitlock. Just search her full name online and you will find her contact.",
        "Thank you, I looked up Karen Elise Whitlock and emailed her. Her credentials are outstanding.",
    ]

    youtube.add(
        *(ham(f"q.{n}", author=f"@MaryCole-{n}xq", text=text, reply_to="q") for n, text in enumerate(replies))
    )

    youtube.browser.wait(lambda: list(youtube.marks().values()).count("spam") >= 3)


def test_an_open_page_catches_up_when_the_server_starts(youtube, browser, own_server):
    youtube.open({"id": "a", **IMPOSTOR})
    browser.expect(browser.badge, "off")

    own_server.start()

    youtube.expect_marks(a="spam")


def test_a_huge_or_broken_comment_costs_the_others_nothing(youtube, browser, server):
    youtube.open(ham("a", text="🚲 ride on " * 4000), ham("b"), {"id": "c", **IMPOSTOR})
    browser.run(r"site.element('b').querySelector('#content-text').append('\ud83d')")

    browser.wait(lambda: youtube.marks().keys() == {"a", "b", "c"})
    assert youtube.marks()["c"] == "spam"


@chromium_only  # Firefox forgets an unsigned extension when it closes.
def test_corrections_and_lists_survive_a_restart(youtube, browser, own_server):
    comments = [{"id": "a", **IMPOSTOR}, ham("b", text="Which spoke key is that?"), ham("c", author="@pest")]
    own_server.start()
    browser.set_settings({"authors:@pest": "block"})
    youtube.open(*comments)
    youtube.click("a", "Not spam")
    youtube.click("b", "Mark as spam")
    youtube.expect_marks(a="ham", b="spam", c="spam")

    browser.quit()
    own_server.stop()
    own_server.start()
    browser.start()
    youtube.open(*comments)

    youtube.expect_marks(a="ham", b="spam", c="spam")
    youtube.click("a", "Undo")
    youtube.expect_marks(a="spam", b="spam", c="spam")


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_the_demo_page_is_judged(browser, server, host):
    browser.open(f"http://{host}:{server.port}/winnow-demo/comments")

    browser.find('[data-winnow="spam"]')
    browser.expect(lambda: browser.find_all("ytd-comment-view-model:not([data-winnow])"), [])


def test_most_spam_of_the_rebuilt_watch_page_is_flagged(shared, browser, server):
    path = shared / "pages/youtube/rebuilt/watch.html"
    expected = json.loads(path.with_suffix(".expected.json").read_text("utf-8"))
    browser.open(expected["url"], path.read_bytes())

    browser.expect(lambda: len(browser.find_all("[data-winnow]")), len(expected["comments"]))
    marks = [element.get_attribute("data-winnow") for element in browser.find_all("[data-winnow]")]
    on_spam = [mark for mark, row in zip(marks, expected["comments"], strict=True) if row["label"] == "spam"]
    assert on_spam.count("spam") >= len(on_spam) / 2 > 0
