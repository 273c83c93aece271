"""Learn which words name things: from the company they keep, then for other words from their vectors."""

from collections import Counter
from collections.abc import Sequence
from itertools import compress

import numpy as np
import regex
from numpy.typing import NDArray
from sentencepiece import SentencePieceProcessor
from sklearn.neural_network import MLPRegressor

from lab.reviews.corpus import Row
from winnow_model.model_file import ModelFile
from winnow_model.reviews.topics.lexicon import hash_words
from winnow_model.reviews.topics.mentions import LEAST_SCORE
from winnow_model.reviews.topics.words import WORD, split_words

# A noun follows an article and closes its phrase; something judged is followed by "is" or "very".
ARTICLES = {
    "en": "the|an?|my|our|their|its|your|good|great|bad|poor|nice|excellent|terrible|free|comfortable",
    "es": "el|la|los|las",
    "pt": "os?|as?|d[oa]|bom|boa|ótim[oa]|péssim[oa]",
    "fr": "les?|la|l",
    "it": "il|la|le|l|i",
    "de": "der|die|das",
    "nl": "de|het",
}
COPULAS = "is|was|are|were|es|son|era|é|foi|est|était|sont|è|ist|war|sind|zijn"
CLOSERS = f"{COPULAS}|and|of|in|on|to|for|but|that|y|e|et|und|en|de|del|do|da|di|que"
BEFORE_PARTICLE = regex.compile(
    r"(\p{Han}{2})(?=很|不错|太|非常|一般|比较|挺|特别)|(\p{Han}+|[\p{Katakana}ー]+)[はがも]|(\p{Hangul}{2,})[이가]\s"
)
PARTICLE_LANGUAGES = ("zh", "ja", "ko")
ENOUGH = 15
UNSURE = 0.08


def train_lexicon(
    rows: Sequence[Row], pieces: SentencePieceProcessor, vectors: NDArray[np.float32]
) -> ModelFile:
    """`pieces` is the untrimmed vocabulary, whose whole words stand in for languages with little data."""
    by_language: dict[str, list[Row]] = {}
    for row in rows:
        by_language.setdefault(row.lang, []).append(row)
    seen: Counter[str] = Counter()
    evidence: dict[str, tuple[int, float]] = {}
    for language, own in by_language.items():
        text = "\n".join(row.text[:500].lower() for row in own)
        counts = Counter(word for line in text.split("\n") for word in split_words(line))
        seen.update(counts)
        for word, score in _observed_scores(language, own, text, counts).items():
            evidence[word] = max(evidence.get(word, (0, 0.0)), (counts[word], score))

    vocabulary = [pieces.id_to_piece(number) for number in range(len(pieces))]
    whole = {piece.removeprefix("▁").lower() for piece in vocabulary if piece[0] == "▁" or piece[0] >= "ぁ"}
    words = sorted(
        word
        for word in {word for word, count in seen.items() if count >= 3} | whole
        if WORD.fullmatch(word) and (len(word) > 2 or word[0] >= "ぁ" or word in evidence)
    )
    guesses = _guess(words, {word: score for word, (_, score) in evidence.items()}, pieces, vectors)
    scores = np.array(
        [_combine(word, guess, evidence, whole) for word, guess in zip(words, guesses, strict=True)]
    )
    # Where a guess is unsure, the word is left out, and the reviews at hand decide.
    sure = [
        word in evidence or not UNSURE < score < LEAST_SCORE
        for word, score in zip(words, scores, strict=True)
    ]
    words, scores = list(compress(words, sure)), scores[sure]
    hashes, first = np.unique(hash_words(words), return_index=True)
    percentages = (scores[first].clip(0, 1) * 100).astype(np.uint8)
    return ModelFile("sentiment", "topic-lexicon", arrays={"hashes": hashes, "percentages": percentages})


def _observed_scores(language: str, rows: list[Row], text: str, counts: Counter[str]) -> dict[str, float]:
    common = {word: count for word, count in counts.items() if count >= ENOUGH}
    if language in ARTICLES:
        opened = rf"\b(?:{ARTICLES[language]})[ '](\p{{L}}+)"
        nouns = Counter(regex.findall(rf"{opened}(?= ?[.,!]| (?:{CLOSERS})\b)", text))
        judged = Counter(regex.findall(rf"{opened} (?:(?:quality|life) )?(?:{COPULAS})\b", text))
        return {
            word: 0.6 * min(nouns[word] / count / 0.12, 1) + 0.4 * min(judged[word] / count / 0.05, 1)
            for word, count in common.items()
        }
    if language in PARTICLE_LANGUAGES:
        judged = Counter("".join(groups) for groups in BEFORE_PARTICLE.findall(text))
        return {word: min(judged[word] / count / 0.12, 1) for word, count in common.items()}
    annotated = [row for row in rows if row.aspects]
    counts = Counter(word for row in annotated for word in split_words(row.text))
    terms = Counter(
        word for row in annotated for each in row.aspects or [] for word in split_words(each.term or "")
    )
    return {word: min(terms[word] / count / 0.5, 1) for word, count in counts.items() if count >= 5}


def _guess(
    words: list[str], known: dict[str, float], pieces: SentencePieceProcessor, vectors: NDArray[np.float32]
) -> NDArray[np.float64]:
    def features(batch: Sequence[str]) -> NDArray[np.float32]:
        mark = pieces.piece_to_id("▁")
        split = [
            [piece for piece in each if piece != mark] or [0]
            for each in pieces.encode(list(batch), num_threads=1)
        ]
        return np.array([np.concatenate([vectors[each].mean(0), vectors[each[-1]]]) for each in split])

    model = MLPRegressor(
        hidden_layer_sizes=(96,), alpha=0.02, max_iter=25, early_stopping=True, random_state=0
    )
    model.fit(features(list(known)), list(known.values()))
    return np.concatenate(
        [model.predict(features(words[at : at + 9999])) for at in range(0, len(words), 9999)]
    )


def _combine(word: str, guess: float, evidence: dict[str, tuple[int, float]], whole: set[str]) -> float:
    if regex.fullmatch(r"\p{Hiragana}+|[\p{L}--\p{Han}]|[\p{Latin}\p{Cyrillic}]{2}", word, regex.V1):
        return 0
    count, observed = evidence.get(word, (0, 0.0))
    trust = count / (count + 30)
    # A guess may also lift a word whose company hides it, as that of "battery" in "battery life".
    score = max(trust * observed + (1 - trust) * guess, (observed + guess) / 2)
    # Most pairs of neighbouring Chinese characters are not words at all.
    return score if word in whole or not regex.fullmatch(r"\p{Han}{2}", word) else 0.6 * score
