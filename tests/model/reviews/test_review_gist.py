import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from winnow_model import Review
from winnow_model.reviews.gist import Gist, Reading
from winnow_model.reviews.topics.opinions import Opinion
from winnow_model.schema import ReviewResult

PLUGS = [
    f"This is the best kettle that I have ever owned and my {who} loves it too"
    for who in ("wife", "whole family", "son", "mother")
]
OTHERS = [
    "The lid came off in my hand during the second week of use",
    "It boils quickly enough, although the handle gets rather warm to hold",
    "Limescale builds up fast where we live, so clean the filter often",
    "Bought for the office, where nobody has complained about it so far",
]


def gist_of(*reviews):
    """Without a model: each review with words complains of the topic that its length picks."""

    def reading(review):
        result = ReviewResult(
            id=review.id,
            sentiment="negative",
            polarity=-1,
            stars=1,
            sentences=[],
            mismatch=False,
            duplicate_of=None,
        )
        opinion = Opinion(("price", "size")[len(review.text) % 2], -1, 99, "en", "", review.text, 50)
        return Reading(review, result, (opinion,) if review.text else (), "free" * ("free" in review.text))

    return Gist(list(map(reading, reviews)))


def discounts(*reviews):
    return [(each.kind, each.text) for each in gist_of(*reviews).summary().discounts]


def test_the_mean_with_and_without_an_incentive(analyser):
    said = "I received it for free in exchange for a review."
    reviews = [
        Review(id="a", text=f"Lovely. {said}", rating=10, rating_max=10),
        Review(text="Poor.", rating=2),
    ]
    summary = analyser.analyse(reviews).summary
    assert (summary.stars_given, summary.stars_given_undiscounted, summary.discounted) == (3.5, 2, 1)
    (discount,) = summary.discounts
    assert (discount.kind, discount.review_ids, discount.quote.text) == ("incentive", ["a"], said)


def test_a_rating_without_text_is_only_a_rating(analyser):
    summary = analyser.analyse(
        [Review(text=" ", rating=1), Review(text="", title="Superb!", rating=5)]
    ).summary
    assert (sum(summary.counts.values()), summary.ratings_only, summary.stars_given) == (1, 1, 3)
    assert summary.stars > 3


def test_alike_reviews_from_one_author_count_once():
    names = ["Sam", "sam ", "SAM", "Sam"]
    reviews = [
        Review(text=t, author=name, published="2024-03-05") for t, name in zip(PLUGS, names, strict=True)
    ]
    assert discounts(*reviews) == [("one_author", "4 alike reviews by SAM")]


def test_alike_reviews_on_one_day_stand_out_from_the_rest_of_it():
    days = ["2024-03-05", "2024-03-05T23:00:00-05:00", 1709640000, "2024-03-06"]
    plugs = [Review(text=text, published=day) for text, day in zip(PLUGS, days, strict=True)]
    others = [Review(text=text, published="2024-03-05") for text in OTHERS]
    assert discounts(*plugs, *others) == [("one_day", "3 alike reviews on 2024-03-05")]


def test_short_reviews_count_only_where_they_are_most_of_a_day():
    short = [
        Review(text=f"Amazing kettle, {end} recommend it", published="2024-03-05")
        for end in "I we highly".split()
    ]
    assert discounts(*short)
    assert not discounts(*short, *(Review(text=text, published="2024-03-05") for text in OTHERS))


@pytest.mark.parametrize(
    ("texts", "fields"),
    [
        (OTHERS, {"author": "Sam", "published": "2024-03-05"}),
        (PLUGS[:2], {"author": "Sam", "published": "2024-03-05"}),
        (["Very good", ""] * 4, {"author": "Sam", "published": "2024-03-05"}),
        (PLUGS, {"author": "Amazon Customer", "published": "2 days ago"}),
        (PLUGS, {"author": {"name": "Sam"}, "published": 0}),
        (PLUGS, {"author": True, "published": 1e300}),
        (PLUGS, {"author": "", "published": ["2024-03-05"]}),
    ],
)
def test_what_is_no_reason_to_discount(texts, fields):
    assert not discounts(*(msgspec.convert({"text": text, **fields}, Review) for text in texts))


@given(
    st.lists(
        st.builds(
            Review,
            text=st.sampled_from([*PLUGS, *OTHERS, "", "It was free"]),
            rating=st.sampled_from([None, 1, 4.5]),
            author=st.sampled_from([None, "Sam", "sam"]),
            published=st.sampled_from([None, "2024-03-05", "2024-03-06"]),
        ),
        max_size=16,
    ),
    st.randoms(use_true_random=False),
)
def test_the_order_changes_nothing(reviews, random):
    one, other = gist_of(*reviews), gist_of(*random.sample(reviews, len(reviews)))
    assert one.summary() == other.summary()
    assert len(one.duplicates()) == len(other.duplicates())
