"""The panel counts what is on show, each review once, and only the product's."""

from dataclasses import replace

import pytest

from e2e.reviews.review_fixtures import REVIEWS, page, render, source_of

PLAIN = "other/shopify"
TEXTS = [review.text for review in REVIEWS]
HIDE_LAST_TWO = "<style>.narrowed .spr-review:nth-last-of-type(-n + 2) { display: none }</style>"


def shown_cards(browser):
    return sum(card.is_displayed() for card in browser.find_all(".spr-review"))


@pytest.mark.parametrize("holder", [".spr-reviews", "body"])
def test_it_follows_a_filter_by_class_also_on_top_of_its_own(shop, browser, holder):
    shop.open_and_wait(page(PLAIN) + HIDE_LAST_TWO, 4)
    shop.in_panel("[data-choice=positive]").click()
    browser.run("document.querySelector(arguments[0]).classList.add('narrowed')", holder)
    browser.expect(shop.headline, "Showing 1 of 2 reviews: Positive")
    assert shop.visible_texts() == TEXTS[:1]
    shop.in_panel(".all").click()
    shop.expect_summary_of(2)


def test_reviews_behind_show_more_are_marked_and_count_once_shown(shop, browser):
    shop.open_and_wait(page(PLAIN).replace("<body>", "<body class=narrowed>") + HIDE_LAST_TWO, 2)
    assert len(shop.marks()) == 4
    browser.run("document.body.className = ''")
    shop.expect_summary_of(4)


def test_a_filter_leaves_no_second_copy_and_no_card_without_text(shop, browser):
    silent = replace(REVIEWS[0], name="Quiet", title="", start="", end="")
    shop.open_and_wait(page(PLAIN, [*REVIEWS, silent, *REVIEWS[:2]]), 4)
    shop.in_panel("[data-choice=positive]").click()
    assert (shop.headline(), shown_cards(browser)) == ("Showing 2 of 4 reviews: Positive", 2)
    shop.in_panel(".all").click()
    assert shown_cards(browser) == 7


def test_reviews_of_the_shop_are_not_mixed_with_the_products(shop):
    of_shop = source_of(PLAIN).replace(
        "{{ r.text }}", "Parcel {{ loop.index }} came quickly, and I thank them."
    )
    source = f"<div><h2>Shop reviews</h2>{of_shop}</div><div><h2>Reviews</h2>{source_of(PLAIN)}</div>"
    shop.open_and_wait(render(source), 4)
    assert len(shop.marks()) == 8
    assert shop.in_panel(".footnote").text.endswith("not counted here: 4")
    assert shop.in_panel("[data-choice=negative] b").text == "2"


def test_more_reviews_leave_the_old_ones_marks_alone(shop, browser):
    shop.open_and_wait(page(PLAIN, REVIEWS[:2]), 2)
    badges = browser.find_all("winnow-badge")
    browser.run(
        """
        const more = Document.parseHTMLUnsafe(arguments[0]).querySelectorAll(".spr-review");
        document.querySelector(".spr-reviews").append(...more);
        """,
        page(PLAIN, REVIEWS[2:]),
    )
    shop.expect_summary_of(4)
    assert browser.find_all("winnow-badge")[:2] == badges
