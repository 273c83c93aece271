"""Turn a review's tags into its opinions: at most one for each topic and side."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from winnow_model.reviews.segments import Span
from winnow_model.reviews.sentiment.prediction import Prediction
from winnow_model.reviews.tokens import Passage, Tokeniser
from winnow_model.reviews.topics.names import DISH, OTHER, item_names, noun_used, term_topic, whole_words
from winnow_model.reviews.topics.quotes import FEWEST_BYTES, LONGEST_QUOTE, excerpt, quote_span
from winnow_model.reviews.topics.tagging import Tag

MOST_OPINIONS = 40
CLEAR_POLARITY = 0.5
# A clause that names its topic with this polarity gets so many more points of confidence.
EMPHATIC_POLARITY, EMPHASIS = 0.85, 10
NAMES_ITEM = 0  # No opinion: the review calls the item by this noun.


class Opinion(Struct, frozen=True, array_like=True, gc=False):
    """What one review says of one topic. Shares are in percent, so that their sums are exact in any order."""

    topic: str  # A topic of the language files, or `OWN_WORD` and a stem.
    side: int  # 1 for praise, -1 for complaint, or `NAMES_ITEM`.
    confidence: int
    language: str
    noun: str  # What the review calls the topic, or "" if that is only implied.
    quote: str
    quote_merit: int  # Below zero if the quote does not show the side by itself.


def find_opinions(
    tags: dict[Tag, float],
    passage: Passage,
    prediction: Prediction,
    language: str,
    tokeniser: Tokeniser,
    as_written: Callable[[Span], str],
) -> tuple[Opinion, ...]:
    """`tags` are those that can be trusted, with their confidence. `as_written` gives a span's own words."""
    outline = passage.outline
    found: dict[tuple[str, int], list[Opinion]] = {}
    for tag, confidence in sorted(tags.items(), key=lambda item: -item[1])[:MOST_OPINIONS]:
        opposed = {other.clause for other in tags if other.side != tag.side}
        clause = outline.text[slice(*outline.clauses[tag.clause])].lower()
        words = whole_words(tokeniser.decode(passage.tokens[tag.tokens]), clause, language)
        quote = as_written(quote_span(outline, tag.clause, opposed))
        agreement = tag.agreement(prediction)
        for topic, noun in _topics(tag, words, clause, language):
            merit = confidence + 0.35 * agreement + _clarity(quote, noun) - 0.3 * (tag.clause in opposed)
            merit = max(merit, 0) if agreement >= CLEAR_POLARITY else merit - 2
            sure = min(
                round(100 * confidence) + EMPHASIS * bool(noun and agreement >= EMPHATIC_POLARITY), 100
            )
            opinion = Opinion(
                topic, tag.side, sure, language, noun, excerpt(quote, words), round(100 * merit)
            )
            found.setdefault((topic, tag.side), []).append(opinion)
    best = [max(own, key=lambda opinion: opinion.quote_merit) for own in found.values()]
    names = sorted(item_names(outline.text))[:MOST_OPINIONS]
    return (*best, *(Opinion("", NAMES_ITEM, 0, language, name, "", 0) for name in names))


def _topics(tag: Tag, words: str, clause: str, language: str) -> Iterator[tuple[str, str]]:
    """Each topic with its noun. An opinion of a dish is also one of the food."""
    if tag.topic not in (DISH, OTHER):
        yield tag.topic, noun_used(tag.topic, clause, language)
        return
    if topic := term_topic(words, language):
        yield topic, words
    if tag.topic == DISH and topic != "food":
        yield "food", ""


def _clarity(quote: str, noun: str) -> float:
    """A quote is best when it names its topic, is no fragment and no run-on, and asks nothing."""
    fragment = len(quote.encode(errors="replace")) < FEWEST_BYTES
    return 0.15 * bool(noun) - 0.12 * fragment - 0.3 * (len(quote) > LONGEST_QUOTE) - 0.3 * ("?" in quote)
