"""Lists that only their words can decide, with the real extension, server and model."""

from dataclasses import replace

import pytest

from e2e.harness.browser import chromium_only
from e2e.reviews.review_fixtures import REVIEWS, names_in, page, render, source_of
from e2e.reviews.review_page import GRANTED


def with_texts(*texts):
    return [replace(review, start=text, end="") for review, text in zip(REVIEWS, texts, strict=True)]


FEW_WORDS = with_texts("Works fine", "Useless lid", "Great kettle", "Too noisy")
JAPANESE = with_texts(
    "お湯がすぐに沸くので毎朝助かっています。デザインも気に入りました。",
    "二週間でふたが壊れました。作りが安っぽくて残念です。",
    "注ぎやすく、値段のわりに質感も良いので満足しています。",
    "音が大きく、プラスチックの臭いも取れません。おすすめできません。",
)
DISCUSSION = with_texts(
    "Does anybody know where the spare filters are sold? I looked all over their site.",
    "Ask in the other thread, someone posted a link there on Monday.",
    "Thanks, found it. Has anyone here tried descaling with vinegar instead?",
    "You can, just rinse twice. Let us know how it goes.",
)
SITE_TEXT = with_texts(
    "Brushed steel and a wide spout make this kettle a handsome addition to any kitchen.",
    "Choose from five temperatures to bring out the best in every tea.",
    "Orders placed by noon leave our workshop on the same day.",
    "Register your kettle online to extend its guarantee to three years.",
)


def expect_no_marks(shop, browser):
    browser.wait(lambda: "No reviews here" in browser.icon_title())
    assert shop.marks() == []


@chromium_only
@pytest.mark.parametrize("name", names_in("words"))
def test_reviews_are_found_by_their_words(shop, name):
    shop.open_and_wait(page(name), 4)
    for review, text in zip(REVIEWS, shop.marked_texts(), strict=True):
        assert review.start in text
        assert review.end in text
        assert review.reply not in text


@pytest.mark.parametrize(
    ("name", "reviews"),
    [("few-words", FEW_WORDS), ("japanese-labels", JAPANESE), ("called-comments", JAPANESE)],
    ids=["few words", "Japanese", "Japanese comments"],
)
def test_short_and_japanese_reviews_are_found(shop, name, reviews):
    shop.open_and_wait(page(f"words/{name}", reviews), 4)
    assert shop.marked_texts() == [review.start for review in reviews]


@chromium_only
@pytest.mark.parametrize("texts", [DISCUSSION, SITE_TEXT], ids=["discussion", "site text"])
@pytest.mark.parametrize("name", ["called-comments", "quotations", "bare-list-items", "masonry-columns"])
def test_the_same_markup_with_other_words_stays_unmarked(shop, browser, name, texts):
    shop.open(page(f"words/{name}", texts))
    expect_no_marks(shop, browser)


@chromium_only
@pytest.mark.parametrize("name", names_in("none"))
def test_words_do_not_overrule_markup_that_says_what_a_list_is(shop, browser, name):
    shop.open(page(name))
    expect_no_marks(shop, browser)


def test_words_overrule_a_heading_that_only_mentions_reviews(shop, browser):
    shop.open(page("other/no-ratings", DISCUSSION))
    expect_no_marks(shop, browser)


def test_opinions_under_a_blog_post_stay_unmarked(shop, browser):
    post = '<script type="application/ld+json">{"@type": "BlogPosting"}</script>'
    shop.open(render(post + source_of("words/called-comments")))
    expect_no_marks(shop, browser)


def test_asking_finds_reviews_that_nothing_announces(shop, browser):
    shop.open(render("{% for r in reviews %}<div><b>{{ r.name }}</b><p>{{ r.text }}</p></div>{% endfor %}"))
    expect_no_marks(shop, browser)
    shop.open(
        render("{% for r in reviews %}<div><b>{{ r.name }}</b><p>{{ r.text }}</p></div>{% endfor %}"), GRANTED
    )
    shop.inject("asked")
    shop.expect_summary_of(4)
