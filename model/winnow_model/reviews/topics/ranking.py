"""Count the opinions of any number of reviews, and choose and name their topics."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from winnow_model.reviews.topics.names import OWN_WORD, topic_name
from winnow_model.reviews.topics.opinions import Opinion
from winnow_model.schema import Id, Quote, Topic

MOST_TOPICS = 12
MOST_PER_SIDE = MOST_TOPICS // 2
# A side is shown when the confidences of its opinions add up to this, in percent: one sure one, or two.
LEAST_EVIDENCE = 75
# Among fewer reviews than this, any opinion counts.
FEW_REVIEWS = 4
# A topic takes the writers' noun, not its usual name, when at least this share of them use that noun.
NOUN_SHARE = 0.6


@dataclass
class _Side:
    reviews: list[int] = field(default_factory=list)
    evidence: int = 0
    nouns: Counter[str] = field(default_factory=Counter)
    best: tuple[int, str] = (-1000, "")  # A quote after its merit.
    quoted: int = 0


class TopicTally:
    """Add reviews one by one. Counts, names, ranks and quotes do not depend on the order of adding."""

    def __init__(self) -> None:
        self._ids: list[Id | None] = []
        self._sides: dict[tuple[str, int], _Side] = defaultdict(_Side)
        self._languages: Counter[str] = Counter()

    def add(self, review_id: Id | None, opinions: Iterable[Opinion]) -> None:
        for opinion in opinions:
            side = self._sides[opinion.topic, opinion.side]
            side.reviews.append(len(self._ids))
            side.evidence += opinion.confidence
            side.nouns[opinion.noun] += 1
            if (opinion.quote_merit, opinion.quote) > side.best:
                side.best, side.quoted = (opinion.quote_merit, opinion.quote), len(self._ids)
            self._languages[opinion.language] += 1
        self._ids.append(review_id)

    def topics(self) -> dict[str, Topic]:
        """Those with the most praise and those with the most complaints, the most discussed first."""
        shown = {key: side for key, side in self._sides.items() if self._is_shown(key[0], side)}
        ranked = sorted(shown, key=lambda key: (-len(shown[key].reviews), -shown[key].evidence, key))
        leaders = {
            key for sign in (1, -1) for key in [key for key in ranked if key[1] == sign][:MOST_PER_SIDE]
        }
        chosen = list(dict.fromkeys(key[0] for key in sorted(ranked, key=lambda key: key not in leaders)))
        topics = {
            topic: self._topic(topic, shown.get((topic, 1), _Side()), shown.get((topic, -1), _Side()))
            for topic in chosen[:MOST_TOPICS]
        }
        return dict(sorted(topics.items(), key=lambda item: -len(item[1].review_ids)))

    def _is_shown(self, topic: str, side: _Side) -> bool:
        """An empty column is better than a false line."""
        if len(self._ids) < FEW_REVIEWS:
            return True
        return side.evidence >= LEAST_EVIDENCE and (len(side.reviews) > 1 or not topic.startswith(OWN_WORD))

    def _topic(self, topic: str, praise: _Side, complaints: _Side) -> Topic:
        return Topic(
            name=self._name(topic, praise.nouns + complaints.nouns),
            positive=len(praise.reviews),
            negative=len(complaints.reviews),
            review_ids=[self._ids[review] for review in sorted({*praise.reviews, *complaints.reviews})],
            positive_ids=[self._ids[review] for review in praise.reviews],
            negative_ids=[self._ids[review] for review in complaints.reviews],
            positive_quote=self._quote(praise),
            negative_quote=self._quote(complaints),
        )

    def _name(self, topic: str, nouns: Counter[str]) -> str:
        noun = _commonest(nouns)
        if topic.startswith(OWN_WORD) or (noun and nouns[noun] >= NOUN_SHARE * nouns.total()):
            return noun
        return topic_name(topic, _commonest(self._languages))

    def _quote(self, side: _Side) -> Quote | None:
        return Quote(self._ids[side.quoted], side.best[1]) if side.reviews else None


def _commonest(counts: Counter[str]) -> str:
    return min(counts, key=lambda item: (-counts[item], len(item), item))
