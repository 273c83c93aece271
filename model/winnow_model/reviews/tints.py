"""The polarity of each sentence, which the page tints green or red. It agrees with the opinions found."""

from bisect import bisect_right
from collections import defaultdict

from winnow_model.reviews.layout import listed_sides
from winnow_model.reviews.segments import Outline
from winnow_model.reviews.sentiment.prediction import Prediction
from winnow_model.reviews.topics.tagging import Tag

# The extension tints from 0.6, so a polarity times this is never tinted, and keeps its sign.
UNTINTED = 0.55
LISTED = 0.8
CLEAR_REVIEW = 0.6


def sentence_polarities(outline: Outline, prediction: Prediction, tags: dict[Tag, float]) -> list[float]:
    """`tags` are those that can be trusted, with their confidence."""
    opinions = defaultdict(list)
    for tag, confidence in tags.items():
        opinions[bisect_right(outline.first_clauses, tag.clause) - 1].append(tag.side * confidence)
    polarities = [
        _polarity(polarity, opinions[number], prediction.whole.polarity)
        for number, polarity in enumerate(prediction.sentences)
    ]
    for start, end, side in listed_sides(outline.text):
        first = bisect_right(outline.sentences, start, key=lambda sentence: sentence.end)
        last = bisect_right(outline.sentences, end - 1, key=lambda sentence: sentence.start)
        polarities[first:last] = [side * max(side * polarity, LISTED) for polarity in polarities[first:last]]
    return polarities


def _polarity(by_sentiment: float, opinions: list[float], of_review: float) -> float:
    if not opinions:
        # Against the review's drift and on no topic, it is often the story so far: "Our roof was leaking."
        return by_sentiment * (
            UNTINTED if by_sentiment * of_review < 0 and abs(of_review) > CLEAR_REVIEW else 1
        )
    if min(opinions) < 0 < max(opinions):
        return by_sentiment * UNTINTED
    strongest = max(opinions, key=abs)
    return max(strongest, by_sentiment, key=abs) if strongest * by_sentiment > 0 else strongest
