"""All that is worked out from one text alone: its sentiment, its sentences and its opinions."""

from collections.abc import Sequence
from typing import NamedTuple

from winnow_model.model_file import ModelFile, shipped_path
from winnow_model.reviews.language import LanguageGuesser
from winnow_model.reviews.layout import last_update
from winnow_model.reviews.normal_form import NormalText
from winnow_model.reviews.segments import outline
from winnow_model.reviews.sentiment.prediction import NO_OPINION, Chances, Prediction
from winnow_model.reviews.sentiment.scorers import load_scorer
from winnow_model.reviews.tints import sentence_polarities
from winnow_model.reviews.tokens import Passage, Tokeniser, vocabulary_checksum
from winnow_model.reviews.topics.opinions import Opinion, find_opinions
from winnow_model.reviews.topics.tagging import Tagger
from winnow_model.threads import map_in_threads

# An edit with a polarity as clear as this is the writer's last word.
CLEAR_UPDATE = 0.6


class Annotation(NamedTuple):
    chances: Chances
    sentences: tuple[tuple[int, int, float], ...] = ()  # Start, end and polarity.
    opinions: tuple[Opinion, ...] = ()


class Annotator:
    def __init__(self, sentiment: ModelFile, topics: ModelFile | None = None) -> None:
        """The tagger uses the shipped model's token vectors, whichever model gives the sentiment."""
        topics = topics or ModelFile.load("sentiment", shipped_path("sentiment-topics"))
        arrays = sentiment.arrays
        if "vectors" not in arrays or vocabulary_checksum(arrays) != topics.settings["vocabulary"]:
            shipped = ModelFile.load("sentiment").arrays
            arrays = {name: shipped[name] for name in ("tokeniser", "vectors", "vector_scales")}
        self._tokeniser = Tokeniser(arrays["tokeniser"])
        self._scorer = load_scorer(sentiment, self._tokeniser)
        self._tagger = Tagger(topics, arrays)
        self._guesser = LanguageGuesser(topics)
        # A user's own model may well know another language.
        self._known_languages_only = sentiment.settings.get("known_languages_only", False)

    def annotate(self, texts: Sequence[str]) -> list[Annotation]:
        normal = list(map(NormalText, texts))
        updates = [last_update(each.text) for each in normal]
        distinct = dict.fromkeys([*(each.text for each in normal), *updates])
        passages = {text: self._tokeniser.passage(outline(text)) for text in distinct}
        worded = {text: passage for text, passage in passages.items() if passage.outline.sentences}
        predictions = dict(zip(worded, self._scorer.predict(list(worded.values())), strict=True))

        def annotate_one(number: int) -> Annotation:
            text, update = normal[number].text, predictions.get(updates[number])
            if text not in predictions:
                return Annotation(NO_OPINION)
            annotation = self._annotate(normal[number], passages[text], predictions[text])
            if annotation.sentences and update and _reverses(update.whole, annotation.chances):
                return annotation._replace(chances=update.whole)
            return annotation

        return map_in_threads(annotate_one, range(len(texts)))

    def _annotate(self, text: NormalText, passage: Passage, prediction: Prediction) -> Annotation:
        language = self._guesser.guess(text.text)
        if language is None and self._known_languages_only:
            return Annotation(prediction.whole.doubted())
        tags = self._tagger.tag(passage) if language and len(passage.tokens) else []
        trusted = self._tagger.trusted(tags, prediction)
        opinions = find_opinions(
            trusted, passage, prediction, language or "", self._tokeniser, text.as_written
        )
        polarities = sentence_polarities(passage.outline, prediction, trusted)
        spans = map(text.original_span, passage.outline.sentences)
        sentences = tuple(
            (*span, round(polarity, 3)) for span, polarity in zip(spans, polarities, strict=True)
        )
        return Annotation(prediction.whole, sentences, opinions)


def _reverses(update: Chances, whole: Chances) -> bool:
    return abs(update.polarity) >= CLEAR_UPDATE and update.sentiment != whole.sentiment
