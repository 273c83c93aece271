import pytest

from winnow_model.reviews.topics.words import variant_key
from winnow_model.schema import Review


def topics(analyser, *texts):
    reviews = [Review(id=number, text=text) for number, text in enumerate(texts)]
    return {topic.name: topic for topic in analyser.analyse(reviews).summary.topics}


@pytest.mark.parametrize(
    ("text", "praised", "faulted"),
    [
        ("Great screen, awful battery", "screen", "battery"),
        ("The plot is dull but the music is wonderful.", "music", "plot"),
        ("The pool was lovely and the staff were rude.", "pool", "staff"),
        ("La cuisine est excellente, mais le service est horrible.", "cuisine", "service"),
        ("质量非常好，但是物流太慢了。", "质量", "物流"),
        ("デザインは最高ですが、音質は最悪です。", "デザイン", "音質"),
    ],
)
def test_one_review_counts_once_each_way(analyser, text, praised, faulted):
    found = {name: (topic.positive, topic.negative) for name, topic in topics(analyser, text).items()}
    assert found == {praised: (1, 0), faulted: (0, 1)}


def test_variants_merge_and_quotes_are_real(analyser):
    texts = [
        "The battery is excellent. I love the battery.",
        "Terrible batteries, they died in a day.",
        "Amazing battery life!",
        "The battery life is superb.",
    ]
    found = topics(analyser, *texts)
    assert list(found) == ["battery"]
    battery = found["battery"]
    assert (battery.positive_ids, battery.negative_ids, battery.review_ids) == ([0, 2, 3], [1], [0, 1, 2, 3])
    assert battery.negative_quote.text == "Terrible batteries"
    assert battery.positive_quote.text in texts[battery.positive_quote.review_id]


def test_a_usual_phrase_names_its_topic(analyser):
    assert list(topics(analyser, "The room service was rude.", "Very helpful room service!")) == [
        "room service"
    ]


def test_filler_is_no_topic(analyser):
    assert not topics(analyser, "The product is great.", "This thing is awful.", "We had a wonderful time.")


def test_a_quote_from_a_run_on_clause_is_short(analyser):
    text = "so very good " * 40 + "the screen is wonderful " + "so very good " * 40
    quote = topics(analyser, text)["screen"].positive_quote.text
    assert "screen" in quote
    assert quote in text
    assert len(quote) <= 140


@pytest.mark.parametrize(
    "words", [("room", "rooms"), ("price", "prices", "cost"), ("camera", "camere"), ("номер", "номера")]
)
def test_variants_share_a_key(words):
    assert len(set(map(variant_key, words))) == 1
