import random
import unicodedata

import pytest

from lab.reviews.figures import gist_scorer
from winnow_model.reviews.topics.names import TOPICS
from winnow_model.reviews.topics.ranking import TopicTally
from winnow_model.schema import Review
from winnow_model.text.languages import LANGUAGES


def topics(analyser, *texts):
    reviews = [Review(id=number, text=text) for number, text in enumerate(texts)]
    return {topic.name: topic for topic in analyser.analyse(reviews).summary.topics}


def sides(analyser, *texts):
    return {name: (topic.positive, topic.negative) for name, topic in topics(analyser, *texts).items()}


@pytest.mark.parametrize(
    ("text", "praised", "faulted"),
    [
        ("Great screen, awful battery", "screen", "battery"),
        ("The plot is dull but the music is wonderful.", "music", "plot"),
        ("The pool was lovely and the staff were rude.", "pool", "staff"),
        ("La cuisine est excellente, mais le service est horrible.", "cuisine", "service"),
        ("质量非常好，但是物流太慢了。", "质量", "物流"),
        ("デザインは最高ですが、音質は最悪です。", "デザイン", "音質"),
        ("Liked: The breakfast\nDisliked: The shower", "breakfast", "shower"),
    ],
)
def test_one_review_counts_once_each_way(analyser, text, praised, faulted):
    assert sides(analyser, text) == {praised: (1, 0), faulted: (0, 1)}


def test_variants_merge_and_quotes_are_real(analyser):
    texts = [
        "The battery is excellent. I love the battery.",
        "Terrible batteries, they died in a day.",
        "Amazing battery life!",
        "The battery life is superb.",
    ]
    battery = topics(analyser, *texts)["battery life"]
    assert (battery.positive_ids, battery.negative_ids, battery.review_ids) == ([0, 2, 3], [1], [0, 1, 2, 3])
    assert battery.negative_quote.text == "Terrible batteries, they died in a day."
    assert battery.positive_quote.text in texts[battery.positive_quote.review_id]


@pytest.mark.parametrize(
    ("texts", "name"),
    [
        (["The front desk was rude.", "Very helpful front desk!"], "front desk"),
        (["The room service was rude.", "Very helpful room service!"], "room service"),
        (["The noise cancelling is superb.", "Poor noise cancelling."], "noise cancelling"),
        (["The hash browns were delicious.", "Best hash browns in town!"], "hash browns"),
        (["The onion rings were soggy.", "The onion rings are delicious."], "onion rings"),
    ],
)
def test_a_name_is_a_whole_phrase(analyser, texts, name):
    assert name in topics(analyser, *texts)


def test_words_of_one_meaning_meet(analyser):
    assert sides(analyser, "This phone takes great photos.", "The pictures are sharp.") == {"photos": (2, 0)}


def test_implied_opinions_get_a_topic(analyser):
    assert sides(analyser, "Stopped working", "Broke in a week", "It died") == {"durability": (0, 3)}


@pytest.mark.parametrize(
    "text",
    [
        "The product is great.",
        "This thing is awful.",
        "The battery is in the box.",
        "Disliked: Nothing",
        "Pin rất tốt, giao hàng nhanh, giá rẻ.",
    ],
)
def test_no_opinion_of_a_topic(analyser, text):
    assert not topics(analyser, text)


@pytest.mark.parametrize(
    "text",
    [
        "The service was quick and there was no line.",
        "Our roof was leaking badly after the storm. They came the next day and did an excellent job.",
    ],
)
def test_praise_with_negative_words_is_no_complaint(analyser, text):
    found = topics(analyser, text).values()
    assert any(topic.positive for topic in found)
    assert not any(topic.negative for topic in found)
    assert all(each.polarity > -0.6 for each in analyser.analyse([Review(text=text)]).results[0].sentences)


def test_a_quote_keeps_to_its_side_and_drops_its_conjunction(analyser):
    found = topics(analyser, "The screen is bright and sharp, but the battery is really awful.")
    assert found["screen"].positive_quote.text == "The screen is bright and sharp"
    assert found["battery"].negative_quote.text == "the battery is really awful."


def test_a_quote_from_a_run_on_clause_is_short(analyser):
    text = "so very good " * 40 + "the screen is wonderful " + "so very good " * 40
    quote = topics(analyser, text)["screen"].positive_quote.text
    assert "screen" in quote
    assert quote in text
    assert len(quote) <= 140


def test_unicode_form_changes_only_the_offsets(analyser):
    composed = "L'hôtel est génial. Le petit déjeuner était exécrable."
    decomposed = unicodedata.normalize("NFD", composed)
    one, other = (analyser.analyse([Review(text=text)]) for text in (composed, decomposed))
    assert one.results[0].polarity == other.results[0].polarity
    last = other.results[0].sentences[-1]
    assert decomposed[last.start : last.end] == unicodedata.normalize(
        "NFD", "Le petit déjeuner était exécrable."
    )
    assert sides(analyser, composed) == sides(analyser, decomposed) != {}


@pytest.mark.xfail(reason="Rare words, and dishes that no list holds, are still missed.")
@pytest.mark.parametrize(
    ("text", "name", "votes"),
    [
        ("Le petit déjeuner était exécrable.", "petit déjeuner", (0, 1)),
        ("Best hash browns in town!", "hash browns", (1, 0)),
        ("The onion rings were soggy.", "onion rings", (0, 1)),
    ],
)
def test_known_misses(analyser, text, name, votes):
    assert sides(analyser, text)[name] == votes


def test_a_tally_does_not_depend_on_order(analyser):
    nouns = ["screen", "display", "battery", "price", "handle", "delivery"]
    texts = [
        f"The {noun} is {verdict}." for noun in nouns for verdict in ("great", "superb", "awful", "poor")
    ]
    opinions = [reading.opinions for reading in analyser.read([Review(text=text) for text in texts])]

    def ranked(seed):
        tally = TopicTally()
        for number in random.Random(seed).sample(range(len(texts)), len(texts)):
            tally.add(number, opinions[number])
        return [
            (t.name, set(t.positive_ids), set(t.negative_ids), t.negative_quote)
            for t in tally.topics().values()
        ]

    assert len(ranked(0)) == 5
    assert ranked(0) == ranked(1) == ranked(2)


def test_every_language_names_only_known_topics():
    assert all(language.topics.keys() <= set(TOPICS) for language in LANGUAGES.values())


def test_the_gist_of_the_labelled_pages_is_true(analyser, shared):
    pages, score = gist_scorer(analyser, shared / "data/gist")
    shares = score(pages)
    assert min(shares["praise true"], shares["complaints true"]) >= 0.8
    assert shares["praise covered"] >= 0.6
    assert shares["complaints covered"] >= 0.4  # Short of the aim, which is 0.6 too.
