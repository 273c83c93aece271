"""The entry point: a list of reviews in, a result for each and the gist of them all out."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from winnow_model.cancellation import checkpoint
from winnow_model.model_file import ModelFile
from winnow_model.reviews.annotator import Annotation, Annotator
from winnow_model.reviews.cache import ENTRY_SIZE, TextCache
from winnow_model.reviews.discounts.incentives import find_disclosure
from winnow_model.reviews.gist import Gist, Reading
from winnow_model.reviews.ratings import is_mismatch
from winnow_model.schema import Analysis, Review, ReviewResult, Sentence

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
        gist = Gist(self.read(reviews))
        results = [reading.result for reading in gist.readings]
        for position, first in gist.duplicates().items():
            results[position].duplicate_of = first
        return Analysis(results, gist.summary())

    def read(self, reviews: Sequence[Review]) -> list[Reading]:
        """Each review by itself. A `Gist` of any number of these finds the copies and sums them up."""
        annotations = self._annotations([review.whole_text for review in reviews])
        return [
            Reading(review, _result(review, each), each.opinions, find_disclosure(review.whole_text))
            for review, each in zip(reviews, annotations, strict=True)
        ]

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


def _result(review: Review, annotation: Annotation) -> ReviewResult:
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
        duplicate_of=None,
    )
