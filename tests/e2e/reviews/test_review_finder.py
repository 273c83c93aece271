"""The finder with words that tell nothing, in both browsers, on pages parsed inside the extension."""

import json
from dataclasses import replace
from urllib.parse import urlsplit

import pytest

from e2e.reviews.review_fixtures import REVIEWS, address_of, names_in, page, render, source_of

FIND = """
    const { searchPage } = await import("/reviews/find/index.js");
    const search = searchPage(Document.parseHTMLUnsafe(arguments[0]), arguments[1]);
    return search.reviews(() => 0.45).map((review) => ({
        text: review.text.replace(/^(Liked|Disliked): /gm, "").replaceAll("\\n", " "),
        lines: review.text.split("\\n"),
        title: review.title ?? null,
        stars: review.rating?.value ? (5 * review.rating.value) / review.rating.max : null,
        layout: review.layout,
    }));
"""
TEXTS = [review.text for review in REVIEWS]


@pytest.fixture(scope="module")
def find(running_browser):
    return lambda html, host="": running_browser.run_in_extension(FIND, html, host)


@pytest.fixture(scope="module")
def cards_by_site(running_browser):
    return running_browser.run_in_extension("""
        const { SITES } = await import("/reviews/find/sites.js");
        return Object.fromEntries(SITES.map(({ name, layouts }) => [name, layouts.map(({ card }) => card)]));
    """)


def assert_read_whole(found, source):
    assert [review["text"] for review in found] == TEXTS
    if "r.title" in source:
        assert [review["title"] for review in found] == [review.title for review in REVIEWS]
    expected_stars = [review.stars if "r.stars" in source else None for review in REVIEWS]
    assert [review["stars"] for review in found] == expected_stars


def test_every_known_site_has_a_page(cards_by_site):
    assert sorted(f"known/{site}" for site in cards_by_site) == names_in("known")


@pytest.mark.parametrize("name", names_in("known"))
def test_each_layout_of_a_known_site_is_read_by_its_row(find, cards_by_site, name):
    sources = source_of(name).split("<!-- layout -->")
    for source, card in zip(sources, cards_by_site[name.removeprefix("known/")], strict=True):
        found = find(render(source), urlsplit(address_of(name)).hostname)
        assert_read_whole(found, source)
        assert {review["layout"] for review in found} == {card}


@pytest.mark.parametrize("name", names_in("other"))
def test_other_sites_are_read_by_structure(find, name):
    assert_read_whole(find(page(name)), source_of(name))


@pytest.mark.parametrize("name", names_in("none"))
def test_pages_without_reviews_give_none(find, name):
    assert find(page(name)) == []


def test_a_known_site_whose_markup_changed_is_read_by_structure(find):
    assert_read_whole(find(page("other/utility-classes"), "www.amazon.com"), "r.stars")


@pytest.mark.parametrize("name", ["woocommerce", "shopify", "microdata", "okendo", "pros-and-cons"])
def test_a_lone_review_is_found(find, name):
    found = find(page(f"other/{name}", REVIEWS[:1]))
    assert [review["text"] for review in found] == TEXTS[:1]


def test_a_short_answer_stays_with_its_review(find):
    found = find(page("other/prompted-answers", [*REVIEWS, replace(REVIEWS[0], start="Good value")]))
    assert found[-1]["text"] == f"Good value {REVIEWS[0].end}"


def test_two_people_with_the_same_words_are_two_reviews(find):
    assert len(find(page("other/shopify", [*REVIEWS, replace(REVIEWS[0], name="Echo")]))) == 5


@pytest.mark.parametrize(
    "text",
    ["Good", "很好用，水开得快", "Response from support was slow.", "Seller never responded", "5 stars!"],
)
def test_a_short_review_is_not_taken_for_a_label(find, text):
    found = find(page("other/utility-classes", [*REVIEWS, replace(REVIEWS[0], start=text, end="")]))
    assert [review["text"] for review in found] == [*TEXTS, text]


@pytest.mark.parametrize(
    ("name", "layout", "labels"),
    [
        ("known/booking", 0, ("Liked", "Disliked")),
        ("known/booking", 3, ("Disliked", "Liked")),
        ("other/pros-and-cons", 0, ("Liked", "Disliked")),
    ],
)
def test_boxes_for_likes_and_dislikes_keep_their_sides(find, name, layout, labels):
    host = "www.booking.com" if name.startswith("known") else ""
    first = find(render(source_of(name).split("<!-- layout -->")[layout]), host)[0]
    assert first["lines"] == [f"{labels[0]}: {REVIEWS[0].start}", f"{labels[1]}: {REVIEWS[0].end}"]


@pytest.mark.parametrize(
    "link",
    [
        '<a class="show-more-link">Afficher l\'avis complet <span class="off-screen">Fenêtre</span></a>',
        '<a href="#">… Devamını oku</a>',
        '<span>…</span><a href="#">Lue koko arvostelu</a>',
        '<label class="toggle">Rozwiń</label>',
        "<span>続きを見る</span>",
        "<a>Read the whole review »</a>",
    ],
)
def test_a_link_to_read_more_is_not_review_text(find, link):
    source = source_of("other/shopify").replace("{{ r.text }}", "{{ r.text }} " + link)
    assert [review["text"] for review in find(render(source))] == TEXTS


def test_shared_pages(find, shared):
    """Bodies may hold more or less than their label, so a review counts when a mark has its opening words."""
    total = found = marks = right_marks = 0
    for path in sorted((shared / "pages/reviews").glob("*.html")):
        expected = json.loads(path.with_suffix(".expected.json").read_text(encoding="utf-8"))
        reviews = find(path.read_text(encoding="utf-8"), urlsplit(expected["url"]).hostname)
        texts = ["".join(review["text"].split()) for review in reviews]
        openings = ["".join(review["text"].split())[:25] for review in expected["reviews"]]
        allowed = openings + ["".join(text.split())[:25] for text in expected["optional"]]
        assert openings or not texts, path.name
        total += len(openings)
        found += sum(any(opening in text for text in texts) for opening in openings)
        marks += len(texts)
        right_marks += sum(any(opening in text for opening in allowed) for text in texts)
    assert found >= 0.99 * total > 0
    assert right_marks >= 0.99 * marks
