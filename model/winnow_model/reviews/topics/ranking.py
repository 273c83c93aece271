"""Choose and name the topics, count their votes and pick their quotes."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from winnow_model.reviews.topics.lexicon import filler_keys
from winnow_model.reviews.topics.mentions import LEAST_OPINION, Mention
from winnow_model.reviews.topics.words import variant_key
from winnow_model.schema import Id, Quote, Topic

MOST_TOPICS = 12
# With fewer reviews than this, a single mention makes a topic.
FEW_REVIEWS = 6
PHRASE_SHARE = 0.6
QUOTE_LENGTHS = range(20, 140)


def rank_topics(mentions: dict[str, list[Mention]], ids: Sequence[Id | None]) -> list[Topic]:
    least = 1 if len(ids) < FEW_REVIEWS else 2
    ranked = sorted(mentions.keys() - filler_keys(), key=lambda key: (-_weight(mentions[key]), key))
    topics: dict[str, Topic] = {}
    for key in ranked[: 3 * MOST_TOPICS]:
        name, partner = _name(mentions[key], mentions)
        topic = _topic(name, mentions[key], ids)
        # The "life" of "battery life" is no second topic beside "battery".
        if partner not in topics and topic.positive + topic.negative >= least:
            topics[key] = topic
    chosen = list(topics.values())[:MOST_TOPICS]
    return sorted(chosen, key=lambda topic: len(topic.review_ids), reverse=True)


def _weight(mentions: list[Mention]) -> float:
    return sum({mention.clause.review: mention.score**2 for mention in mentions}.values())


def _name(own: list[Mention], mentions: dict[str, list[Mention]]) -> tuple[str, str | None]:
    """The commonest form of the word; or the phrase that it mostly stands in, with its other word's key."""
    phrases: Counter[tuple[str, str]] = Counter()
    for clause, place, _ in own:
        for first in (place - 1, place):
            if 0 <= first < len(clause.words) - 1:
                other = clause.words[first + (first == place)]
                phrases[" ".join(clause.words[first : first + 2]), other] += 1
    for (phrase, other), count in phrases.most_common(3):
        partner = variant_key(other)
        least = max(PHRASE_SHARE * len(own), 2 if partner in filler_keys() else 1)
        usual = count >= least and partner in mentions
        if usual and any(phrase in mention.clause.text.lower() for mention in own):
            return phrase, partner
    return Counter(mention.word for mention in own).most_common(1)[0][0], None


def _topic(name: str, mentions: list[Mention], ids: Sequence[Id | None]) -> Topic:
    """A review has one vote on a topic, however often it names it."""
    votes: dict[int, float] = defaultdict(float)
    for mention in mentions:
        votes[mention.clause.review] += mention.clause.polarity
    praising = [review for review, vote in votes.items() if vote >= LEAST_OPINION]
    complaining = [review for review, vote in votes.items() if vote <= -LEAST_OPINION]
    return Topic(
        name=name,
        positive=len(praising),
        negative=len(complaining),
        review_ids=[ids[review] for review in sorted(praising + complaining)],
        positive_ids=[ids[review] for review in praising],
        negative_ids=[ids[review] for review in complaining],
        positive_quote=_quote(mentions, set(praising), 1, ids),
        negative_quote=_quote(mentions, set(complaining), -1, ids),
    )


def _quote(mentions: list[Mention], reviews: set[int], sign: int, ids: Sequence[Id | None]) -> Quote | None:
    """A clear opinion of a readable length, best one that opens with the topic."""

    def merit(mention: Mention) -> float:
        clause = mention.clause
        return sign * clause.polarity + 0.3 * (len(clause.text) in QUOTE_LENGTHS) + 0.1 * (mention.place < 3)

    fitting = [each for each in mentions if each.clause.review in reviews and sign * each.clause.polarity > 0]
    if not fitting:
        return None
    best = max(fitting, key=merit)
    return Quote(ids[best.clause.review], _excerpt(best.clause.text, best.word).rstrip(",;，；、،-–— "))


def _excerpt(text: str, word: str) -> str:
    """A run-on clause is cut down to the words around the topic."""
    longest = QUOTE_LENGTHS.stop
    if len(text) <= longest:
        return text
    start = max(text.lower().find(word) - longest // 2, 0)
    excerpt = text[start : start + longest]
    if start:
        excerpt = excerpt.split(" ", 1)[-1]
    return excerpt.rsplit(" ", 1)[0] if start + longest < len(text) else excerpt
