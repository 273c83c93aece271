"""Find where reviews name a thing while giving an opinion."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from winnow_model.reviews.segments import Outline
from winnow_model.reviews.sentiment.prediction import Prediction
from winnow_model.reviews.topics.lexicon import Lexicon, filler_keys
from winnow_model.reviews.topics.words import split_words, variant_key

LEAST_OPINION = 0.25
LEAST_SCORE = 0.4
LONGEST_WORD = 30
# A word that the lexicon lacks is taken for a thing where it follows an article or precedes a particle.
ARTICLES = {"the", "el", "los", "la", "las", "le", "les", "l", "il", "lo", "der", "die", "das", "het"}
SUBJECT_PARTICLES = "はがも"
UNKNOWN_SCORE = 0.5


class Clause(NamedTuple):
    review: int
    text: str
    polarity: float
    words: list[str]


class Mention(NamedTuple):
    clause: Clause
    place: int
    score: float

    @property
    def word(self) -> str:
        return self.clause.words[self.place]


def clause_polarities(outline: Outline, prediction: Prediction) -> list[float]:
    """A clause without an opinion of its own, such as one item of a list, takes that of its sentence."""
    return [
        polarity if abs(polarity) >= LEAST_OPINION else sentence
        for sentence, (first, last) in zip(prediction.sentences, pairwise(outline.first_clauses), strict=True)
        for polarity in prediction.clauses[first:last]
    ]


def find_mentions(
    reviews: Sequence[tuple[Outline, Prediction]], lexicon: Lexicon
) -> dict[str, list[Mention]]:
    """The mentions of each thing, by the key that its variants share."""
    clauses = [
        Clause(number, text := outline.text[start:end], polarity, split_words(text))
        for number, (outline, prediction) in enumerate(reviews)
        for (start, end), polarity in zip(
            outline.clauses, clause_polarities(outline, prediction), strict=True
        )
        if abs(polarity) >= LEAST_OPINION
    ]
    scores = _score_words(clauses, lexicon)
    keys = {word: variant_key(word) for word in scores}
    mentions = defaultdict(list)
    for clause in clauses:
        for place, word in enumerate(clause.words):
            if word not in keys:
                continue
            # "Sound quality" is a mention of the sound alone.
            before = keys.get(clause.words[place - 1]) if word == "quality" and place else None
            if before is None or before in filler_keys():
                mentions[keys[word]].append(Mention(clause, place, scores[word]))
    return mentions


def _score_words(clauses: list[Clause], lexicon: Lexicon) -> dict[str, float]:
    counts = Counter(word for clause in clauses for word in clause.words)
    scores = lexicon.look_up(counts)
    pairs = [pair for clause in clauses for pair in pairwise(clause.words)]
    marked = Counter(second for first, second in pairs if first in ARTICLES)
    marked.update(first for first, second in pairs if second[0] in SUBJECT_PARTICLES)
    for word, count in marked.items():
        if word not in scores and 2 * count >= counts[word] and 1 < len(word) <= LONGEST_WORD:
            scores[word] = UNKNOWN_SCORE
    return {word: score for word, score in scores.items() if score >= LEAST_SCORE}
