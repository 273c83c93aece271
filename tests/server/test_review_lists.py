import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from winnow_model.review_lists import ListClassifier

LISTS = {
    "reviews": [
        "The tent kept us dry through a stormy week, and it packs down small. Very happy with it.",
        "A pole snapped on the second night. Cheap rubbish, and the seller ignored me.",
        "Roomy and easy to pitch, though the zips feel weak.",
    ],
    "discussion": [
        "Does anyone know whether the campsite by the lake is open in April?",
        "It was last year, but you should ring them first. Where are you coming from?",
        "Thanks, I will ask them tomorrow and let you all know.",
    ],
    "site text": [
        "Taped seams and a full flysheet keep the weather out on every adventure.",
        "Spend $75 or more and your order ships free.",
        "Our guide explains how to choose a sleeping bag for each season.",
    ],
}
CLASSIFIER = ListClassifier.load()


def post(client, lists):
    return client.post("/v1/review-lists", json={"lists": [{"texts": texts} for texts in lists]})


def test_the_shipped_model_tells_reviews_from_other_lists(client):
    reviews, discussion, site_text, empty = (
        result["score"] for result in post(client, [*LISTS.values(), []]).json["results"]
    )
    assert reviews > 0.5
    assert max(discussion, site_text) < 0.4
    assert empty == 0.5


@pytest.mark.parametrize(("texts", "status"), [(2500, 200), (2501, 422)])
def test_the_limit_counts_the_texts_of_all_lists(client, texts, status):
    assert post(client, [["Fine"] * texts] * 2).status_code == status


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.lists(st.text(), max_size=4), max_size=4))
def test_a_score_does_not_depend_on_the_other_lists(lists):
    scores = CLASSIFIER.score(lists)
    assert scores == [CLASSIFIER.score([texts])[0] for texts in lists]
    assert all(0 <= score <= 1 for score in scores)
