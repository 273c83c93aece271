"""Find the words that may give an opinion on a topic, and how likely each is to be one."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from winnow_model.model_file import ModelFile
from winnow_model.odds import sigmoid
from winnow_model.reviews.layout import listed_sides
from winnow_model.reviews.network import Arrays, Floats, OnnxNetwork
from winnow_model.reviews.sentiment.prediction import Prediction
from winnow_model.reviews.tokens import Passage

# The tagger's outputs for a token: four log-probabilities, and the number of the likeliest topic.
NO_OPINION, PRAISE, COMPLAINT, TOPIC_FIT, TOPIC = range(5)
MOST_TOKENS = 1024
LEAST_CHANCE = 0.08
# In a list of pros or cons, the heading's side counts this many times more than the words alone say.
LIST_ODDS = 12


class Tag(NamedTuple):
    """The strongest token of a clause for one topic and side, which is 1 for praise and -1 for complaint."""

    clause: int
    topic: str
    side: int
    chance: float
    tokens: range  # The token, and its neighbours with the same tag.
    listed: bool  # Whether it stands in a list of pros or cons.


class Tagger:
    def __init__(self, model: ModelFile, embeddings: Arrays) -> None:
        self._network = OnnxNetwork(model.arrays["tagger"], embeddings)
        self._topics: list[str] = model.settings["topics"]
        self._calibration = model.arrays["calibration"]

    def tag(self, passage: Passage) -> list[Tag]:
        outputs = self._network.run(passage.tokens[:MOST_TOKENS])
        clause_starts = passage.starts[-len(passage.outline.clauses) :].tolist()
        sides, listed = np.exp(outputs[:, :TOPIC_FIT]), np.zeros(len(outputs), bool)
        for tokens, side in _lists(passage, clause_starts):
            listed[tokens] = True
            opinion = LIST_ODDS * abs(side) * (1 - sides[tokens, NO_OPINION])
            sides[tokens, PRAISE:] = 0
            sides[tokens, PRAISE if side > 0 else COMPLAINT] = opinion / (opinion + sides[tokens, NO_OPINION])
        chances = sides[:, PRAISE:] * np.exp(outputs[:, TOPIC_FIT, None])
        likely = chances.max(1) >= LEAST_CHANCE
        numbers = np.where(likely, outputs[:, TOPIC], -1).astype(int).tolist()

        tags: dict[tuple[int, int, int], Tag] = {}
        for token, column in np.argwhere(chances >= LEAST_CHANCE).tolist():
            clause, chance = bisect_right(clause_starts, token) - 1, float(chances[token, column])
            key = clause, numbers[token], column
            if key not in tags or chance > tags[key].chance:
                topic, run = self._topics[numbers[token]], _run(numbers, chances[:, column], token)
                tags[key] = Tag(clause, topic, 1 - 2 * column, chance, run, bool(listed[token]))
        return list(tags.values())

    def confidences(self, tags: list[Tag], passage: Passage, prediction: Prediction) -> list[float]:
        """The chance that each tag is right, given also what the sentiment model says of its surroundings."""
        if not tags:
            return []
        return list(sigmoid(tag_features(tags, passage, prediction) @ self._calibration).tolist())


def tag_features(tags: list[Tag], passage: Passage, prediction: Prediction) -> Floats:
    rows = []
    for tag in tags:
        sentence = bisect_right(passage.outline.first_clauses, tag.clause) - 1
        polarities = prediction.clauses[tag.clause], prediction.sentences[sentence], prediction.whole.polarity
        # A heading outweighs the sentiment of a bare noun.
        agreement = [1.0 if tag.listed else tag.side * polarity for polarity in polarities]
        rows.append([1, tag.side, min(tag.chance, 0.999), *agreement])
    features = np.array(rows)
    features[:, 2] = np.log(features[:, 2] / (1 - features[:, 2]))
    return features


def _lists(passage: Passage, clause_starts: list[int]) -> Iterator[tuple[slice, int]]:
    edges = [*clause_starts, len(passage.tokens)]
    for start, end, side in listed_sides(passage.outline.text):
        first = bisect_right(passage.outline.clauses, start, key=lambda clause: clause.end)
        last = bisect_right(passage.outline.clauses, end - 1, key=lambda clause: clause.start)
        yield slice(edges[first], edges[last]), side


def _run(topics: list[int], chances: Floats, peak: int) -> range:
    def belongs(token: int) -> bool:
        return (
            0 <= token < len(topics) and topics[token] == topics[peak] and chances[token] > chances[peak] / 2
        )

    start, end = peak, peak + 1
    while belongs(start - 1):
        start -= 1
    while belongs(end):
        end += 1
    return range(start, end)
