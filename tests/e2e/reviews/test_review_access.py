"""Where the review script reads: on chosen sites, in frames, and not where it cannot look."""

import pytest
from selenium.webdriver.common.by import By

from e2e.reviews.review_fixtures import page, render
from e2e.reviews.review_page import GRANTED

PLAIN = "other/shopify"
FRAME = "<h2>Customer reviews</h2><iframe src='{}' height=240></iframe>"
TAB_STATUS = """
    const { combineStatuses, readStatuses } = await import("/common/status.js");
    const { state, total } = combineStatuses(await readStatuses(tabId));
    return [state, total];
"""


def marks_in_frame(shop, browser):
    browser.driver.switch_to.frame(browser.driver.find_element(By.TAG_NAME, "iframe"))
    marks = shop.marks()
    browser.driver.switch_to.default_content()
    return len(marks)


@pytest.mark.parametrize("site", ["granted.example", "*"])
def test_unticking_a_site_stops_its_open_page(shop, browser, site):
    shop.open(page(PLAIN), GRANTED)
    browser.set_settings({f"reviewSites:{site}": "always"})
    shop.inject("asked")
    shop.inject("chosen")
    shop.expect_summary_of(4)
    browser.run_in_extension("await chrome.storage.local.remove(arguments[0])", f"reviewSites:{site}")
    browser.expect(shop.marks, [])
    assert shop.headline() is None


def test_reviews_in_a_frame_are_read_while_the_page_is(shop, browser, sites):
    sites.add("https://widget.test/kettle", page(PLAIN), "text/html")
    shop.open(render(FRAME.format("https://widget.test/kettle")))
    browser.expect(lambda: marks_in_frame(shop, browser), 4)
    browser.expect(lambda: browser.run_in_extension(TAB_STATUS), ["ready", 4])
    browser.set_settings({"sites:shop.test": "off"})
    browser.expect(lambda: marks_in_frame(shop, browser), 0)


def test_a_known_sites_widget_is_not_read_on_a_page_that_is_not(shop, browser, sites):
    sites.add("https://widget.test/kettle", page(PLAIN), "text/html")
    shop.open(render(FRAME.format("https://widget.test/kettle")), GRANTED)
    shop.inject("chosen")
    browser.wait(lambda: "Switched off" in browser.icon_title())
    assert marks_in_frame(shop, browser) == 0
    shop.inject("asked")
    browser.expect(lambda: marks_in_frame(shop, browser), 4)


@pytest.mark.parametrize(
    "source",
    [
        FRAME.format("https://widget.example/kettle"),
        "<h2>Reviews</h2><div id=w></div>"
        "<script>w.attachShadow({mode: 'closed'}).innerHTML = '<p>Fine'.repeat(9)</script>",
    ],
    ids=["frame without access", "closed shadow root"],
)
def test_reviews_out_of_reach_are_not_called_none(shop, browser, sites, source):
    sites.add("https://widget.example/kettle", page(PLAIN), "text/html")
    shop.open(render(source))
    browser.wait(lambda: "cannot read this page" in browser.icon_title())
