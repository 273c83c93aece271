import random

from winnow_model.reviews.topics.names import TOPICS
from winnow_model.reviews.topics.ranking import TopicTally
from winnow_model.schema import Review
from winnow_model.text.languages import LANGUAGES


def topics(analyser, *texts):
    reviews = [Review(id=number, text=text) for number, text in enumerate(texts)]
    return {topic.name: topic for topic in analyser.analyse(reviews).summary.topics}


def sides(analyser, *texts):
    return {name: (topic.positive, topic.negative) for name, topic in topics(analyser, *texts).items()}


def test_words_of_one_meaning_meet(analyser):
    assert sides(analyser, "This phone takes great photos.", "The pictures are sharp.") == {"camera": (2, 0)}


def test_implied_opinions_get_a_topic(analyser):
    assert sides(analyser, "Stopped working", "Broke in a week", "It died") == {"durability": (0, 3)}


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
