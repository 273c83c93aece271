"""Switching Winnow on for a shop, through the real popup and the real prompt."""

import pytest

from e2e.harness.browser import chromium_only
from e2e.harness.desktop import ALLOW, DENY
from e2e.reviews.review_fixtures import REVIEWS, page

pytestmark = chromium_only


def open_shop(browser, url):
    browser.open(url, page("other/microdata"))


def expect_marks(browser, count):
    browser.expect(lambda: len(browser.find_all("[data-winnow]")), count)


@pytest.mark.parametrize(
    ("box", "next_visit"),
    [("#always-here", "https://shop.example/pot"), ("#all-sites", "https://other.example/pot")],
)
def test_allowing_marks_the_page_now_and_later_and_unticking_stops_it(desktop, server, box, next_visit):
    browser = desktop.browser
    open_shop(browser, "https://shop.example/kettle")

    with desktop.popup():
        desktop.click_in_popup(box)
        desktop.answer_prompt(*ALLOW)
    expect_marks(browser, len(REVIEWS))
    open_shop(browser, next_visit)
    expect_marks(browser, len(REVIEWS))

    with desktop.popup():
        assert desktop.in_popup(f"popup.document.querySelector('{box}').checked")
        desktop.click_in_popup(box)
        status = "popup.document.querySelector('#status').textContent"
        browser.expect(lambda: desktop.in_popup(status), "Not running on this page")
        browser.expect(lambda: browser.run("return chrome.scripting.getRegisteredContentScripts()"), [])
    expect_marks(browser, 0)


def test_denying_stores_nothing_and_one_reading_needs_no_prompt(desktop, server):
    browser = desktop.browser
    open_shop(browser, "https://shop.example/kettle")

    with desktop.popup():
        desktop.click_in_popup("#always-here")
        desktop.answer_prompt(*DENY)
    with desktop.popup():
        assert not desktop.in_popup("popup.document.querySelector('#always-here').checked")
        desktop.click_in_popup("#run-once")

    expect_marks(browser, len(REVIEWS))
    assert browser.stored_settings() == {}
