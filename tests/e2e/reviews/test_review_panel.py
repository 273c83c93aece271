"""The summary panel: its figures, its filter, and how it follows the page."""

import signal
import sys
from dataclasses import replace

import pytest
from selenium.webdriver.common.keys import Keys

from e2e.reviews.review_fixtures import REVIEWS, page, render, source_of
from e2e.reviews.review_page import PANEL, ReviewPage

PLAIN = "other/shopify"
TEXTS = [review.text for review in REVIEWS]
LIST = "document.querySelector('.spr-reviews')"
SHOW_PAGE = (
    f"{LIST}.innerHTML = Document.parseHTMLUnsafe(arguments[0]).querySelector('.spr-reviews').innerHTML"
)


def test_it_gives_the_split_and_both_kinds_of_stars(shop):
    shop.open_and_wait(page(PLAIN), 4)
    assert " ".join(shop.in_panel(".legend").text.split()) == "▲ Positive 2 ● Neutral 0 ▼ Negative 2"
    assert "by their words" in shop.in_panel(".figure").text
    assert shop.in_panel(".figure + .figure").text == "3.0 ★\nstars given"


def test_a_sentiment_filters_by_keyboard_and_a_second_press_brings_all_back(shop):
    shop.open_and_wait(page(PLAIN), 4)
    shop.in_panel("[data-choice=negative]").send_keys(Keys.ENTER)
    assert shop.visible_texts() == TEXTS[1::2]
    assert shop.headline() == "Showing 2 of 4 reviews: Negative"
    assert shop.in_panel("[data-choice=negative]").get_attribute("aria-pressed") == "true"
    shop.in_panel("[data-choice=negative]").send_keys(Keys.SPACE)
    assert shop.visible_texts() == TEXTS


def test_a_topic_has_a_real_quote_and_filters_to_its_reviews(shop):
    reviews = [
        replace(REVIEWS[0], start="The battery is wonderful and I love it."),
        replace(REVIEWS[1], start="The delivery was terrible and late."),
        replace(REVIEWS[2], start="The battery is excellent."),
        replace(REVIEWS[3], start="The delivery was awful and slow."),
    ]
    shop.open_and_wait(page(PLAIN, [replace(review, end="") for review in reviews]), 4)
    topic = shop.in_panel(".column button.negative")
    assert topic.text.lower().split("\n")[:2] == ["delivery", "2 reviews"]
    topic.click()
    assert shop.visible_texts() == [reviews[1].start, reviews[3].start]
    assert any(shop.in_panel(".column button.negative q").text in text for text in shop.visible_texts())
    shop.in_panel(".all").click()
    assert len(shop.visible_texts()) == 4


def test_reviews_to_discount_are_named_with_both_means_and_filter(shop):
    gifted = replace(REVIEWS[0], end="I received this kettle for free in exchange for my honest review.")
    shop.open_and_wait(page(PLAIN, [gifted, *REVIEWS[1:]]), 4)
    assert shop.in_panel(".discounts p").text == "Mean rating: 3.0 ★ with them, 2.3 ★ without"
    assert "for free" in shop.in_panel(".discounts q").text
    shop.in_panel(".discounts button").click()
    assert shop.visible_texts() == [gifted.text]


def test_many_alike_by_one_author_are_pointed_out(shop):
    alike = [replace(REVIEWS[0], end=f"{REVIEWS[0].end} {word}!") for word in ("Yes", "Truly", "Wow", "Top")]
    source = source_of(PLAIN).replace("{{ r.name }}", "<span class=author>{{ r.name }}</span>")
    shop.open_and_wait(render(source, [*alike, *REVIEWS[1:]]), 7)
    assert shop.in_panel(".discounts span").text == "4 alike reviews by Mara T."


def test_a_review_behind_a_spoiler_warning_is_not_quoted(shop, browser):
    reviews = [replace(review, start="The ending is wonderful.", end=review.name) for review in REVIEWS]
    shop.open_and_wait(page(PLAIN, reviews).replace("<p ", "<p hidden "), 4)
    assert shop.in_panel(".column button.positive").text
    assert browser.run(f"return {PANEL}.querySelector('q')") is None


def test_a_long_page_is_marked_whole_as_it_grows(shop, browser):
    reviews = [replace(REVIEWS[n % 2], end=f"This is my kettle number {n}.") for n in range(24)]
    shop.open_and_wait(page(PLAIN, reviews[:20]), 20)
    browser.run(SHOW_PAGE, page(PLAIN, reviews))
    shop.expect_summary_of(24)
    assert shop.marks() == ["positive", "negative"] * 12
    assert len(shop.badges()) == 24


def test_it_collapses_and_stands_clear_of_the_reviews(shop, browser):
    shop.open_and_wait(page(PLAIN), 4)
    panel, first_card = browser.find("winnow-panel").rect, browser.find(".spr-review").rect
    assert panel["y"] + panel["height"] <= first_card["y"]
    shop.in_panel("summary").send_keys(Keys.ENTER)
    assert browser.find("winnow-panel").rect["height"] < 50


def test_it_stays_out_of_a_grid_of_cards(shop, browser):
    shop.open_and_wait(page(PLAIN).replace('"spr-reviews"', '"spr-reviews" style="display: grid"'), 4)
    assert browser.find_all("winnow-panel + .spr-reviews")


def test_it_follows_the_sites_theme(shop, browser):
    def scheme():
        return browser.find("winnow-panel").value_of_css_property("color-scheme")

    shop.open_and_wait(page(PLAIN), 4)
    assert scheme() == "light"
    browser.run("document.body.style = 'background: #111; color: oklch(0.9 0 0)'")
    browser.expect(scheme, "dark")


@pytest.mark.parametrize(
    ("colours", "scheme"), [("background: #1c2733; color: #888", "dark"), ("color: #999", "light")]
)
def test_under_grey_text_the_background_tells_the_theme(shop, browser, colours, scheme):
    shop.open_and_wait(page(PLAIN).replace("<body>", f'<body style="{colours}">'), 4)
    assert browser.find("winnow-panel").value_of_css_property("color-scheme") == scheme


def test_its_english_reads_in_order_on_a_right_to_left_page(shop):
    shop.open_and_wait(page(PLAIN).replace("<body>", "<body dir=rtl>"), 4)
    assert shop.in_panel("summary b").rect["x"] < shop.in_panel(".headline").rect["x"]


def test_it_follows_paging_and_counts_each_review_once(shop, browser):
    shop.open_and_wait(page(PLAIN, REVIEWS[:2]), 2)
    browser.run(SHOW_PAGE, page(PLAIN))
    shop.expect_summary_of(4)
    browser.run(SHOW_PAGE, page(PLAIN))
    browser.expect(lambda: len(shop.marks()), 4)
    shop.expect_summary_of(4)
    assert (len(shop.badges()), len(browser.find_all("winnow-panel"))) == (4, 1)


def test_a_filter_holds_for_reviews_that_load_later(shop, browser):
    shop.open_and_wait(page(PLAIN, REVIEWS[:2]), 2)
    shop.in_panel("[data-choice=positive]").click()
    browser.run(SHOW_PAGE, page(PLAIN))
    browser.expect(shop.visible_texts, TEXTS[::2])


def test_it_follows_the_sites_own_filter(shop, browser):
    shop.open_and_wait(page(PLAIN), 4)
    browser.run("document.querySelector('.spr-review').hidden = true")
    shop.expect_summary_of(3)
    browser.run("document.querySelector('.spr-review').hidden = false")
    shop.expect_summary_of(4)
    browser.run("for (const card of document.querySelectorAll('.spr-review')) card.remove()")
    browser.expect(shop.headline, "No reviews here")


def test_a_review_rewritten_in_place_is_read_again(shop, browser):
    shop.open_and_wait(page(PLAIN), 4)
    browser.run(
        """
        document.querySelector("h3").firstChild.data = "Awful";
        document.querySelector("[data-winnow]").firstChild.data = "Horrible. It broke, and I hate it.";
        """
    )
    browser.expect(lambda: shop.marks()[0], "negative")


def test_a_widget_that_arrives_in_a_shadow_root_is_found(shop, browser):
    shop.open(render("<div id='widget'></div>"))
    browser.wait(lambda: "No reviews here" in browser.icon_title())
    browser.run("widget.attachShadow({ mode: 'open' }).innerHTML = arguments[0]", page(PLAIN))
    browser.expect(
        lambda: browser.run("return widget.shadowRoot.querySelectorAll('[data-winnow]').length"), 4
    )


@pytest.mark.parametrize(
    ("html", "message"),
    [
        (page("none/product-listing"), "No reviews here"),
        (render("<iframe title='Customer reviews' height=600></iframe>"), "cannot read this page"),
    ],
    ids=["no reviews", "unreadable"],
)
def test_a_page_without_readable_reviews_gets_a_message_and_no_panel(shop, browser, html, message):
    shop.open(html)
    browser.wait(lambda: message in browser.icon_title())
    assert shop.headline() is None


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP")
def test_it_says_that_the_server_is_slow_and_catches_up(browser, own_server):
    shop = ReviewPage(browser)
    own_server.start()
    own_server.process.send_signal(signal.SIGSTOP)
    try:
        shop.open(page(PLAIN))
        browser.expect(shop.headline, "The Winnow server is slow to answer")
    finally:
        own_server.process.send_signal(signal.SIGCONT)
    shop.expect_summary_of(4)


def test_it_says_that_the_server_is_off_and_catches_up(browser, own_server):
    shop = ReviewPage(browser)
    shop.open(page(PLAIN))
    browser.expect(
        shop.headline, browser.run_in_extension("return chrome.i18n.getMessage('serverOffAdvice')")
    )
    assert shop.marks() == []
    own_server.start()
    shop.expect_summary_of(4)
