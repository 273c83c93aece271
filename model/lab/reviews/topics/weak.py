"""Labels that cost nothing: from cues with the sentiment around them, and from the public aspect sets."""

from bisect import bisect_right

from lab.reviews.corpus import Aspect, Row
from lab.reviews.topics.cues import find_cues, topics_of, words_of
from lab.reviews.topics.labels import ANY_SIDE, COMPLAINT, MERE_MENTION, PRAISE, Label, Sides, TaggedText
from winnow_model.reviews.segments import Outline
from winnow_model.reviews.sentiment.prediction import Prediction
from winnow_model.reviews.topics.names import DISH, OTHER
from winnow_model.text.languages import LANGUAGES

CUE_COMPLETENESS = 0.1
ASPECT_COMPLETENESS = 0.3
FAINT, CLEAR, SURE = 0.2, 0.55, 0.9
ASPECT_SIDES = {"positive": PRAISE, "negative": COMPLAINT, "neutral": MERE_MENTION}
# The end of an aspect's category is tried first, then its start.
CATEGORIES = {
    **dict.fromkeys(["price", "prices"], "price"),
    **dict.fromkeys(["ambience", "ambiance"], "atmosphere"),
    **{same: same for same in ("food", "drinks", "location", "battery", "keyboard", "support", "noise")},
    "service": "staff",
    "display": "screen",
    "usability": "ease_of_use",
    "portability": "weight",
}


def from_cues(row: Row, outline: Outline, prediction: Prediction) -> TaggedText:
    starts = [clause.start for clause in outline.clauses]
    labels = [
        Label(*cue, _likely_sides(prediction.clauses[bisect_right(starts, cue.start) - 1], row))
        for cue in find_cues(outline.text, row.lang, topics_of(row.domain))
    ]
    return TaggedText(outline.text, labels, CUE_COMPLETENESS)


def _likely_sides(polarity: float, row: Row) -> Sides:
    """A side is taken where the clause and the rating agree. Otherwise the rating may still rule one out."""
    side, opposite = (PRAISE, "negative") if polarity > 0 else (COMPLAINT, "positive")
    agreed = row.label != opposite and abs(polarity) > CLEAR
    if agreed or (row.stars in (2, 4) and abs(polarity) > SURE):
        return side
    if row.stars in (1, 5):
        return True, row.stars == 5, row.stars == 1
    return MERE_MENTION if abs(polarity) < FAINT else ANY_SIDE


def from_aspects(row: Row) -> TaggedText:
    """These sets pass over implied opinions, so a cue outside their terms may be on any side."""
    cues = list(find_cues(row.text, row.lang, topics_of(row.domain)))
    labels = [label for aspect in row.aspects or [] if (label := _aspect_label(row, aspect))]
    exact = [label for label in labels if label.exact]
    free = [
        cue for cue in cues if not any(cue.start < label.end and label.start < cue.end for label in exact)
    ]
    return TaggedText(row.text, labels + [Label(*cue, ANY_SIDE) for cue in free], ASPECT_COMPLETENESS)


def _aspect_label(row: Row, aspect: Aspect) -> Label | None:
    sides = ASPECT_SIDES.get(aspect.label)
    topic = next(filter(None, map(CATEGORIES.get, reversed((aspect.category or "").split("#")))), None)
    if sides and aspect.term and (start := row.text.find(aspect.term)) >= 0:
        cues = list(find_cues(aspect.term, row.lang, topics_of(row.domain)))
        unlisted = DISH if row.domain == "restaurants" and topic in (None, "food") else topic or OTHER
        return Label(start, start + len(aspect.term), cues[-1].topic if cues else unlisted, sides)
    if topic and sides and sides != MERE_MENTION:
        return Label(0, len(row.text), topic, sides, exact=False)
    return None


def lone_cues() -> list[TaggedText]:
    """Every cue as a text by itself, since the reviews lack most pairs of language and topic."""
    return [
        TaggedText(word, [Label(0, len(word), topic, ANY_SIDE)])
        for language in LANGUAGES
        for topic, words in words_of(language).items()
        for word in words
    ]
