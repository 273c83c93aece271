"""The entry point: a list of reviews in, a result for each and the gist of them all out."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, get_args

from winnow_model.cancellation import checkpoint
from winnow_model.model_file import ModelFile
from winnow_model.reviews.annotator import Annotation, Annotator
from winnow_model.reviews.cache import ENTRY_SIZE, TextCache
from winnow_model.reviews.duplicates import find_originals
from winnow_model.reviews.ratings import is_mismatch, stars_given
from winnow_model.reviews.topics.opinions import Opinion
from winnow_model.reviews.topics.ranking import TopicTally
from winnow_model.schema import Analysis, Id, Review, ReviewResult, Sentence, Sentiment, Summary, Topic

CACHED_CHARACTERS = 2_000_000
# Texts are annotated this much at a time, which bounds the memory used and the wait for a cancellation.
BATCH_CHARACTERS = 40_000


class ReviewAnalyser:
    """Safe to share between threads. Apart from `duplicate_of`, a result depends on its own review alone."""

    def __init__(self, model: ModelFile, topics: ModelFile | None = None) -> None:
        self._annotator = Annotator(model, topics)
        self._recipe = model.recipe
        self._cache = TextCache[Annotation](CACHED_CHARACTERS)

    @classmethod
    def load(cls, path: Path | str | None = None) -> "ReviewAnalyser":
        """Open the model at `path`, or else the shipped one."""
        return cls(ModelFile.load("sentiment", path))

    def describe(self) -> dict[str, Any]:
        return {"recipe": self._recipe}

    def analyse(self, reviews: Sequence[Review]) -> Analysis:
        results, opinions = self.analyse_each(reviews)
        tally = TopicTally()
        for result, own in zip(results, opinions, strict=True):
            tally.add(result.id, own)
        return Analysis(results, _summary(reviews, results, tally.topics()))

    def analyse_each(self, reviews: Sequence[Review]) -> tuple[list[ReviewResult], list[tuple[Opinion, ...]]]:
        """Each review's result, and its opinions for a `TopicTally`. A copy is not a second opinion."""
        annotations = self._annotations([review.whole_text for review in reviews])
        originals = find_originals([review.text for review in reviews])
        results, opinions = [], []
        for review, annotation, original in zip(reviews, annotations, originals, strict=True):
            results.append(_result(review, annotation, None if original is None else reviews[original].id))
            opinions.append(annotation.opinions if original is None else ())
        return results, opinions

    def _annotations(self, texts: list[str]) -> list[Annotation]:
        known = {text: annotation for text in texts if (annotation := self._cache.get(text))}
        for batch in _batches([text for text in dict.fromkeys(texts) if text not in known]):
            checkpoint()
            for text, annotation in zip(batch, self._annotator.annotate(batch), strict=True):
                known[text] = annotation
                self._cache.put(text, annotation)
        return [known[text] for text in texts]


def _batches(texts: list[str]) -> Iterator[list[str]]:
    start = size = 0
    for end, text in enumerate(texts, 1):
        size += len(text) + ENTRY_SIZE
        if size >= BATCH_CHARACTERS or end == len(texts):
            yield texts[start:end]
            start, size = end, 0


def _result(review: Review, annotation: Annotation, duplicate_of: Id | None) -> ReviewResult:
    chances, title_length = annotation.chances, len(review.whole_text) - len(review.text)
    return ReviewResult(
        id=review.id,
        sentiment=chances.sentiment,
        polarity=round(chances.polarity, 4),
        stars=round(chances.stars, 2),
        sentences=[
            Sentence(max(start - title_length, 0), end - title_length, polarity)
            for start, end, polarity in annotation.sentences
            if end > title_length
        ],
        mismatch=is_mismatch(review, chances),
        duplicate_of=duplicate_of,
    )


def _summary(reviews: Sequence[Review], results: list[ReviewResult], topics: list[Topic]) -> Summary:
    sentiments = [result.sentiment for result in results]
    return Summary(
        counts={sentiment: sentiments.count(sentiment) for sentiment in get_args(Sentiment)},
        stars=_mean([result.stars for result in results if was_read(result)]),
        stars_given=_mean([stars for stars in map(stars_given, reviews) if stars is not None]),
        topics=topics,
    )


def was_read(result: ReviewResult) -> bool:
    """False of a review without words, and of one in a language that the model does not know."""
    return bool(result.sentences) or result.sentiment != "neutral"


def _mean(values: list[float]) -> float | None:
    return round(fmean(values), 2) if values else None
