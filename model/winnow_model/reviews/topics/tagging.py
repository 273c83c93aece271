"""Find the words that may give an opinion on a topic, and how likely each is to be one."""

import math
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from winnow_model.model_file import ModelFile
from winnow_model.odds import sigmoid
from winnow_model.reviews.layout import listed_sides
from winnow_model.reviews.network import Arrays, Floats, OnnxNetwork
from winnow_model.reviews.sentiment.prediction import Prediction
from winnow_model.reviews.tokens import Passage

# The tagger's outputs for a token: four log-probabilities, and the number of the likeliest topic.
NO_OPINION, PRAISE, COMPLAINT, TOPIC_FIT, TOPIC = range(5)
TAGGED_TOKENS = 1024
LEAST_CHANCE = 0.08
# In a list of pros or cons, the heading's side counts this many times more than the words alone say.
LIST_ODDS = 12
# By side. Complaints are fewer and worded in more ways, so the tagger is seldom as sure of one.
LEAST_CONFIDENCE = {1: 0.5, -1: 0.41}
# Where the agreement is as low as this, a tag needs this confidence.
DISPUTED, SURE = -0.3, 0.62


class Tag(NamedTuple):
    """The strongest word of a clause for one topic and side, which is 1 for praise and -1 for complaint."""

    clause: int
    topic: str
    side: int
    chance: float
    tokens: range  # Those of the word, and of its neighbours with the same tag.
    listed: bool  # Whether it stands in a list of pros or cons.

    def agreement(self, prediction: Prediction) -> float:
        """How far the clause's sentiment bears out the side. A list's heading outweighs a bare noun's."""
        return 1 if self.listed else self.side * prediction.clauses[self.clause]


class Tagger:
    def __init__(self, model: ModelFile, embeddings: Arrays) -> None:
        self._opens_word = model.arrays["opens_word"]
        self._network = OnnxNetwork(model.arrays["tagger"], embeddings)
        self._topics: list[str] = model.settings["topics"]
        self._calibration = model.arrays["calibration"]

    def tag(self, passage: Passage) -> list[Tag]:
        tokens = passage.tokens[:TAGGED_TOKENS]
        outputs = self._network.run(tokens)
        clause_starts = passage.starts[-len(passage.outline.clauses) :].tolist()
        sides, listed = np.exp(outputs[:, :TOPIC_FIT]), np.zeros(len(tokens), bool)
        for span, side in _lists(passage, clause_starts):
            listed[span] = True
            opinion = LIST_ODDS * abs(side) * (1 - sides[span, NO_OPINION])
            sides[span, PRAISE:] = 0
            sides[span, PRAISE if side > 0 else COMPLAINT] = opinion / (opinion + sides[span, NO_OPINION])
        starts = np.concatenate([(0,), 1 + np.flatnonzero(self._opens_word[tokens[1:]])])
        topics, chances = _by_word(
            outputs[:, TOPIC], sides[:, PRAISE:] * np.exp(outputs[:, TOPIC_FIT, None]), starts
        )
        edges = [*starts.tolist(), len(tokens)]

        tags: dict[tuple[int, int, int], Tag] = {}
        for word, column in np.argwhere(chances >= LEAST_CHANCE).tolist():
            clause, chance = bisect_right(clause_starts, edges[word]) - 1, float(chances[word, column])
            key = clause, topics[word], column
            if key not in tags or chance > tags[key].chance:
                first, last = _phrase(topics, chances[:, column], word)
                topic, phrase = self._topics[topics[word]], range(edges[first], edges[last + 1])
                tags[key] = Tag(clause, topic, 1 - 2 * column, chance, phrase, bool(listed[edges[word]]))
        return list(tags.values())

    def trusted(self, tags: list[Tag], prediction: Prediction) -> dict[Tag, float]:
        """The tags that are likely to be right, each with the chance of that."""
        confidences = sigmoid(tag_features(tags, prediction) @ self._calibration).tolist() if tags else []
        return {
            tag: confidence
            for tag, confidence in zip(tags, confidences, strict=True)
            if confidence >= (LEAST_CONFIDENCE[tag.side] if tag.agreement(prediction) > DISPUTED else SURE)
        }


def tag_features(tags: list[Tag], prediction: Prediction) -> Floats:
    chances = [min(tag.chance, 0.999) for tag in tags]
    log_odds = [math.log(chance / (1 - chance)) for chance in chances]
    return np.array(
        [[1, tag.side, odds, tag.agreement(prediction)] for tag, odds in zip(tags, log_odds, strict=True)]
    )


def _lists(passage: Passage, clause_starts: list[int]) -> Iterator[tuple[slice, int]]:
    edges = [*clause_starts, len(passage.tokens)]
    for start, end, side in listed_sides(passage.outline.text):
        first = bisect_right(passage.outline.clauses, start, key=lambda clause: clause.end)
        last = bisect_right(passage.outline.clauses, end - 1, key=lambda clause: clause.start)
        yield slice(edges[first], edges[last]), side


def _by_word(topics: Floats, chances: Floats, starts: NDArray[np.intp]) -> tuple[list[int], Floats]:
    """A word takes its strongest token's topic and its tokens' mean chance of it: one piece means little."""
    sizes = np.diff(starts, append=len(topics))
    strongest = np.maximum.reduceat(chances.max(1), starts).repeat(sizes) == chances.max(1)
    of_word = np.maximum.reduceat(topics * strongest, starts)
    agreeing = chances * (topics == of_word.repeat(sizes))[:, None]
    return of_word.astype(int).tolist(), np.add.reduceat(agreeing, starts) / sizes[:, None]


def _phrase(topics: list[int], chances: Floats, peak: int) -> tuple[int, int]:
    """The first and last of the words around `peak` that have its tag."""

    def belongs(word: int) -> bool:
        return 0 <= word < len(topics) and topics[word] == topics[peak] and chances[word] > chances[peak] / 3

    first = last = peak
    while belongs(first - 1):
        first -= 1
    while belongs(last + 1):
        last += 1
    return first, last
