"""The entry point: a list of reviews in, a result for each and the gist of them all out."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, get_args

from winnow_model.model_file import ModelFile
from winnow_model.reviews.duplicates import find_originals
from winnow_model.reviews.ratings import is_mismatch, stars_given
from winnow_model.reviews.segments import Outline, outline
from winnow_model.reviews.sentiment.prediction import Prediction, no_opinion
from winnow_model.reviews.sentiment.scorers import load_scorer
from winnow_model.reviews.topics.lexicon import Lexicon
from winnow_model.reviews.topics.mentions import find_mentions
from winnow_model.reviews.topics.ranking import rank_topics
from winnow_model.schema import Analysis, Id, Review, ReviewResult, Sentence, Sentiment, Summary, Topic

# A text that leans less than this either way is neutral.
LEAST_POLARITY = 0.3


class ReviewAnalyser:
    """Safe to share between threads. Apart from `duplicate_of`, a result depends on its own review alone."""

    def __init__(self, model: ModelFile) -> None:
        self._scorer = load_scorer(model)
        self._recipe = model.recipe
        self._lexicon = Lexicon()

    @classmethod
    def load(cls, path: Path | str | None = None) -> "ReviewAnalyser":
        """Open the model at `path`, or else the shipped one."""
        return cls(ModelFile.load("sentiment", path))

    def describe(self) -> dict[str, Any]:
        return {"recipe": self._recipe}

    def analyse(self, reviews: Sequence[Review]) -> Analysis:
        texts = [review.whole_text for review in reviews]
        outlines = {text: outline(text) for text in dict.fromkeys(texts)}
        worded = {text: each for text, each in outlines.items() if each.sentences}
        predictions = dict(zip(worded, self._scorer.predict(list(worded.values())), strict=True))
        originals = find_originals([review.text for review in reviews])

        results, voters, voter_ids = [], [], []
        for review, text, original in zip(reviews, texts, originals, strict=True):
            prediction = predictions.get(text) or no_opinion(outlines[text])
            duplicate_of = None if original is None else reviews[original].id
            results.append(_result(review, outlines[text], prediction, duplicate_of))
            if original is None:  # A pasted review is not a second opinion.
                voters.append((outlines[text], prediction))
                voter_ids.append(review.id)
        topics = rank_topics(find_mentions(voters, self._lexicon), voter_ids)
        return Analysis(results, _summary(reviews, results, topics))


def sentiment_of(prediction: Prediction) -> Sentiment:
    polarity = prediction.positive - prediction.negative
    if abs(polarity) < LEAST_POLARITY or prediction.neutral > max(prediction.positive, prediction.negative):
        return "neutral"
    return "positive" if polarity > 0 else "negative"


def _result(review: Review, whole: Outline, prediction: Prediction, duplicate_of: Id | None) -> ReviewResult:
    title_length = len(whole.text) - len(review.text)
    return ReviewResult(
        id=review.id,
        sentiment=sentiment_of(prediction),
        polarity=round(prediction.positive - prediction.negative, 4),
        stars=round(prediction.stars, 2),
        sentences=[
            Sentence(start - title_length, end - title_length, round(polarity, 3))
            for (start, end), polarity in zip(whole.sentences, prediction.sentences, strict=True)
            if start >= title_length
        ],
        mismatch=is_mismatch(review, prediction),
        duplicate_of=duplicate_of,
    )


def _summary(reviews: Sequence[Review], results: list[ReviewResult], topics: list[Topic]) -> Summary:
    sentiments = [result.sentiment for result in results]
    return Summary(
        counts={sentiment: sentiments.count(sentiment) for sentiment in get_args(Sentiment)},
        stars=_mean([result.stars for result in results if result.sentences or result.polarity]),
        stars_given=_mean([stars for stars in map(stars_given, reviews) if stars is not None]),
        topics=topics,
    )


def _mean(values: list[float]) -> float | None:
    return round(fmean(values), 2) if values else None
