"""Count the opinions of any number of reviews, and choose and name their topics."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from winnow_model.reviews.topics.names import OWN_WORD, TOPICS_BY_KIND, may_be_item, topic_name
from winnow_model.reviews.topics.opinions import NAMES_ITEM, Opinion
from winnow_model.schema import Id, Quote, Topic

MOST_TOPICS = 12
MOST_PER_SIDE = MOST_TOPICS // 2
# A side is shown when the confidences of its opinions add up to this, in percent: one sure one, or two.
LEAST_EVIDENCE = {1: 80, -1: 70}
UNUSUAL_EVIDENCE = 115  # For a topic that such items seldom have, or in the writers' own word.
# With this many reviews, a side is shown even if no quote bears it out.
BEYOND_DOUBT = 5
# Among fewer reviews than this, any opinion counts.
FEW_REVIEWS = 4
# A topic takes the writers' noun, not its usual name, when at least this share of them use that noun.
NOUN_SHARE = 0.45
# A noun is the item's own name, and no topic, when this share of the reviews say "this" before it.
ITEM_SHARE = 0.09


@dataclass
class _Side:
    reviews: list[int] = field(default_factory=list)
    evidence: int = 0
    nouns: Counter[str] = field(default_factory=Counter)
    best: tuple[int, str] = (-1000, "")  # A quote after its merit.
    quoted: int = 0

    def join(self, other: "_Side") -> None:
        self.reviews += other.reviews
        self.evidence += other.evidence
        self.nouns += other.nouns
        if other.best > self.best:
            self.best, self.quoted = other.best, other.quoted


class TopicTally:
    """Add reviews one by one. Counts, names, ranks and quotes do not depend on the order of adding."""

    def __init__(self) -> None:
        self._ids: list[Id | None] = []
        self._by_noun: dict[tuple[str, int, str], _Side] = defaultdict(_Side)
        self._item_names: Counter[str] = Counter()
        self._languages: Counter[str] = Counter()

    def add(self, review_id: Id | None, opinions: Iterable[Opinion]) -> None:
        review = len(self._ids)
        self._ids.append(review_id)
        for each in opinions:
            if each.side == NAMES_ITEM:
                self._item_names[each.noun] += 1
                continue
            one = _Side(
                [review], each.confidence, Counter([each.noun]), (each.quote_merit, each.quote), review
            )
            self._by_noun[each.topic, each.side, each.noun].join(one)
            self._languages[each.language] += 1

    def topics(self) -> dict[str, Topic]:
        """Those with the most praise and those with the most complaints, the most discussed first."""
        sides: dict[tuple[str, int], _Side] = defaultdict(_Side)
        for (topic, sign, noun), side in self._by_noun.items():
            if not (
                may_be_item(topic) and self._item_names[noun.removesuffix("s")] >= ITEM_SHARE * len(self._ids)
            ):
                sides[topic, sign].join(side)
        usual = _usual_topics(sides)
        shown = {
            (topic, sign): side
            for (topic, sign), side in sides.items()
            if self._is_shown(side, LEAST_EVIDENCE[sign] if topic in usual else UNUSUAL_EVIDENCE)
        }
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

    def _is_shown(self, side: _Side, least_evidence: int) -> bool:
        """An empty column is better than a false line."""
        has_clear_quote = side.best[0] >= 0
        if len(side.reviews) >= BEYOND_DOUBT:
            return True
        return has_clear_quote and (len(self._ids) < FEW_REVIEWS or side.evidence >= least_evidence)

    def _topic(self, topic: str, praise: _Side, complaints: _Side) -> Topic:
        return Topic(
            name=self._name(topic, praise.nouns + complaints.nouns),
            positive=len(praise.reviews),
            negative=len(complaints.reviews),
            review_ids=[self._ids[review] for review in sorted({*praise.reviews, *complaints.reviews})],
            positive_ids=[self._ids[review] for review in sorted(praise.reviews)],
            negative_ids=[self._ids[review] for review in sorted(complaints.reviews)],
            positive_quote=self._quote(praise),
            negative_quote=self._quote(complaints),
        )

    def _name(self, topic: str, nouns: Counter[str]) -> str:
        noun = min(nouns, key=lambda noun: (not noun, -nouns[noun], len(noun), noun))
        if topic.startswith(OWN_WORD) or (noun and nouns[noun] >= NOUN_SHARE * nouns.total()):
            return noun
        return topic_name(topic, min(self._languages, key=lambda code: (-self._languages[code], code)))

    def _quote(self, side: _Side) -> Quote | None:
        return Quote(self._ids[side.quoted], side.best[1]) if side.reviews else None


def _usual_topics(sides: dict[tuple[str, int], _Side]) -> list[str]:
    """Those of the kind of item that the opinions fit best. On a book's page, "updates" is a misreading."""
    return max(
        TOPICS_BY_KIND.values(),
        key=lambda usual: sum(sides[key].evidence for key in sides if key[0] in usual),
    )
