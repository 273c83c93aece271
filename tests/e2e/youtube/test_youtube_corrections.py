"""What the page shows of a correction or a list is what is stored."""

import signal
import sys

import pytest

from e2e.harness.browser import chromium_only
from e2e.youtube.fake_youtube import ham, spam


def test_both_corrections_reach_the_server_and_can_be_undone(youtube, browser, stand_in):
    browser.set_settings({"mode": "hide"})
    youtube.open(ham("a"), spam("b"), ham("b.1", reply_to="b"))

    youtube.click("a", "Mark as spam")
    youtube.click("b", "Not spam")
    youtube.expect_marks(**{"a": "spam", "b": "ham", "b.1": "ham"})
    youtube.click("a", "Undo")
    youtube.expect_marks(**{"a": "ham", "b": "ham", "b.1": "ham"})
    youtube.click("b", "Undo")

    youtube.expect_marks(**{"a": "ham", "b": "spam", "b.1": "ham"})
    assert sorted(stand_in.feedback) == [
        ("DELETE", "a", None),
        ("DELETE", "b", None),
        ("POST", "a", "spam"),
        ("POST", "b", "ham"),
    ]


def test_a_correction_that_was_not_saved_says_so_until_the_server_is_back(youtube, browser, stand_in):
    youtube.open(spam("a"))
    youtube.expect_marks(a="spam")
    stand_in.stop()

    youtube.click("a", "Not spam")

    assert youtube.part("a", "[role=alert]").text == "Not saved. The Winnow server is off"
    assert youtube.marks() == {"a": "spam"}
    stand_in.start()
    browser.expect(lambda: browser.find_all("[role=alert]"), [])


def test_an_author_can_be_allowed_or_blocked_and_undone(youtube, stand_in):
    youtube.open(spam("a", author="@Sam"), ham("b", author="@Sam"))

    youtube.click_in_card("a", "Always block author")
    youtube.expect_marks(a="spam", b="spam")
    youtube.click("b", "Undo")
    youtube.expect_marks(a="spam", b="ham")
    youtube.click_in_card("a", "Always allow author")
    youtube.expect_marks(a="ham", b="ham")


@chromium_only
@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP")
def test_a_correction_that_outlasts_its_request_ends_up_as_stored(youtube, browser, own_server):
    own_server.start()
    youtube.open(ham("a"))
    youtube.expect_marks(a="ham")

    own_server.process.send_signal(signal.SIGSTOP)
    try:
        youtube.click("a", "Mark as spam")
        browser.expect(lambda: youtube.part("a", ".winnow-main").text, "Saving…")
        browser.run(
            "await new Promise((resolve) => setTimeout(resolve, 11_000))"
        )  # Past the request's limit.
        assert youtube.part("a", ".winnow-main").text == "Saving…"
    finally:
        own_server.process.send_signal(signal.SIGCONT)

    youtube.expect_marks(a="spam")
    assert youtube.part("a", ".winnow-mark").text.split("\n") == ["Marked as spam", "Undo"]


@chromium_only
def test_a_correction_outlasts_an_edit(youtube, browser, own_server):
    own_server.start()
    youtube.open(ham("a"))
    youtube.click("a", "Mark as spam")
    youtube.expect_marks(a="spam")

    youtube.open(ham("a", text="Edit: thanks for the likes, the wheel still runs true"))

    youtube.expect_marks(a="spam")
    youtube.click("a", "Undo")
    youtube.expect_marks(a="ham")


@chromium_only  # WebDriver has no way to pause between the clicks of a double click.
def test_a_double_click_corrects_once(youtube, browser, stand_in):
    youtube.open(spam("a"))
    browser.run("""
        const css = document.createElement("style");
        css.textContent = ".winnow-main { position: fixed; inset: 300px auto auto 300px; width: 100px }";
        document.head.append(css);
    """)

    browser.double_click(youtube.part("a", ".winnow-main"), until=lambda: youtube.marks() == {"a": "ham"})

    youtube.add(ham("b"))
    youtube.expect_marks(a="ham", b="ham")
    assert stand_in.feedback == [("POST", "a", "ham")]


def test_a_second_window_follows_a_correction_and_its_undoing(youtube, browser, stand_in):
    youtube.open(spam("a"))
    youtube.expect_marks(a="spam")
    first = browser.driver.current_window_handle
    browser.driver.switch_to.new_window("window")
    second = browser.driver.current_window_handle
    try:
        youtube.open(spam("a"))
        youtube.click("a", "Not spam")
        browser.driver.switch_to.window(first)
        youtube.expect_marks(a="ham")
        youtube.click("a", "Undo")
        browser.driver.switch_to.window(second)
        youtube.expect_marks(a="spam")
    finally:
        browser.driver.switch_to.window(second)
        browser.driver.close()
        browser.driver.switch_to.window(first)


@pytest.mark.parametrize(
    ("action", "sign", "undo"),
    [
        ("Always allow author", "Author allowed", "Stop allowing"),
        ("Always block author", "Author blocked", "Unblock"),
    ],
)
def test_listing_the_author_of_a_corrected_comment_shows_and_can_be_undone(
    youtube, browser, stand_in, action, sign, undo
):
    youtube.open(spam("a"))
    youtube.click("a", "Not spam")
    youtube.expect_marks(a="ham")

    youtube.click_in_card("a", action)
    assert youtube.part("a", ".winnow-listed").text.startswith(sign)
    youtube.click("a", undo)

    browser.wait(lambda: "authors:@seller-a" not in browser.stored_settings())
    assert youtube.marks() == {"a": "ham"}


def test_any_author_can_be_blocked_and_undo_restores_their_place(youtube, browser, stand_in):
    browser.set_settings({"authors:@viewer-a": "allow"})
    youtube.open(ham("a"))

    youtube.click_in_card("a", "Always block author")
    youtube.expect_marks(a="spam")
    youtube.click("a", "Undo")

    youtube.expect_marks(a="ham")
    assert browser.stored_settings()["authors:@viewer-a"] == "allow"
