"""Badges and tints, with the real extension, server and model."""

import json
from dataclasses import replace

import pytest
from markupsafe import Markup

from e2e.harness.browser import chromium_only
from e2e.reviews.review_fixtures import REVIEWS, address_of, names_in, page, render, source_of

SENTIMENTS = ["positive", "negative", "positive", "negative"]
PLAIN = "other/shopify"


@chromium_only
@pytest.mark.parametrize("name", names_in("known"))
def test_known_sites_are_marked_without_being_asked(shop, name):
    shop.open_and_wait(render(source_of(name).split("<!-- layout -->")[0]), 4, address_of(name))
    assert shop.marks() == SENTIMENTS
    assert len(shop.badges()) == 4


@pytest.mark.parametrize("name", ["other/flat-siblings", "other/table-without-classes", "other/loox-columns"])
def test_winnows_own_elements_do_not_change_what_it_finds(shop, browser, name):
    shop.open_and_wait(page(name), 4)
    browser.run("document.querySelector('winnow-badge').remove()")
    browser.expect(lambda: len(shop.badges()), 4)
    assert shop.marks() == SENTIMENTS


def test_other_sites_are_left_alone(shop, browser):
    shop.open(page(PLAIN), "https://shop.example/kettle")
    assert (
        browser.run_in_extension("return chrome.tabs.sendMessage(tabId, {}).then(() => true, () => false)")
        is False
    )
    assert shop.marks() == []


def test_a_badge_gives_the_sentiment_and_the_stars_by_the_words(shop, browser):
    shop.open_and_wait(page(PLAIN), 4)
    assert shop.marks() == SENTIMENTS
    assert shop.badges()[0].startswith(("▲Positivereads like 4.", "▲Positivereads like 5."))
    assert shop.badges()[1].startswith("▼Negativereads like 1.")
    browser.expect(browser.badge, "4")


def test_tints_keep_their_place_after_emoji_and_across_markup(shop):
    start = Markup(
        "😀👨‍👩‍👧 It came on a   Tuesday.\n   I <b>absolutely love</b> this <a>wonderful</a> kettle!"
    )
    end = Markup("<br>The lid is 🙃 <i>terrible</i>, awful and useless.")
    source = source_of(PLAIN).replace("{{ r.text }}", "{{ r.start }}{{ r.end }}")
    shop.open_and_wait(render(source, [replace(REVIEWS[0], start=start, end=end), REVIEWS[2]]), 2)
    assert "I absolutely love this wonderful kettle!" in shop.tinted("positive")
    assert shop.tinted("negative") == ["The lid is 🙃 terrible, awful and useless."]


@pytest.mark.parametrize(("style", "lines"), [("normal", 1), ("pre-line", 2)])
def test_a_line_break_in_the_source_counts_only_where_it_shows(browser, style, lines):
    text = browser.run_in_extension(
        """
        const { read } = await import("/reviews/text.js");
        const paragraph = document.body.appendChild(document.createElement("p"));
        paragraph.style.whiteSpace = arguments[0];
        paragraph.append("It is not\\nbad at all.");
        return read([paragraph.firstChild]).text;
        """,
        style,
    )
    assert len(text.splitlines()) == lines


def test_switching_the_site_off_leaves_the_page_as_it_was(shop, browser):
    def markup():
        return browser.run("return document.body.innerHTML")

    browser.set_settings({"sites:shop.test": "off"})
    shop.open(page(PLAIN))
    browser.wait(lambda: "Switched off" in browser.icon_title())
    untouched = markup()
    browser.run_in_extension("await chrome.storage.local.remove('sites:shop.test')")
    shop.expect_summary_of(4)
    shop.in_panel("[data-choice=negative]").click()
    browser.set_settings({"sites:shop.test": "off"})
    browser.expect(markup, untouched)
    assert shop.tinted("positive") == []


def test_disagreeing_stars_and_near_repeats_are_pointed_out(shop):
    generous = replace(REVIEWS[1], stars=5)
    echo = replace(REVIEWS[0], name="Echo", end=REVIEWS[0].end + " Yes.")
    shop.open_and_wait(page(PLAIN, [REVIEWS[0], generous, echo]), 3)
    first, second, third = shop.badges()
    assert first.endswith("★")
    assert second.endswith("Words and rating (5 of 5) disagree")
    assert third.endswith("Nearly repeats another review")


def test_markup_in_a_review_stays_text(shop, browser):
    reviews = [replace(review, start=f"<img src=x id=smuggled> {review.start}") for review in REVIEWS]
    shop.open_and_wait(page(PLAIN, reviews), 4)
    assert (
        browser.run("return document.querySelector('winnow-panel').shadowRoot.querySelector('img')") is None
    )


def test_a_huge_review_costs_the_others_nothing(shop):
    huge = replace(REVIEWS[0], start="I love this wonderful kettle 😀. " * 900)
    shop.open_and_wait(page(PLAIN, [huge, *REVIEWS[1:]]), 4)
    assert shop.marks() == SENTIMENTS


def test_a_strict_content_security_policy_does_not_strip_the_styles(shop):
    policy = """<meta http-equiv="Content-Security-Policy" content="default-src 'none'">"""
    shop.open_and_wait(page(PLAIN).replace("<title>", policy + "<title>"), 4)
    assert shop.in_panel(".bar").value_of_css_property("height") == "10px"
    shop.in_panel("[data-choice=negative]").click()
    assert len(shop.visible_texts()) == 2


def test_the_demo_page_is_marked(shop, browser):
    browser.open("http://127.0.0.1:8737/winnow-demo/reviews")
    shop.expect_summary_of(len(browser.find_all("[itemprop=reviewBody]")))


def test_a_real_amazon_page_is_marked(shop, shared):
    path = shared / "pages/reviews/amazon-2.html"
    url = json.loads(path.with_suffix(".expected.json").read_text(encoding="utf-8"))["url"]
    shop.open_and_wait(path.read_bytes(), 7, url)
    assert len(shop.marks()) == 7
