"""The topics that the tagger knows, and what reviews call them."""

import regex

from winnow_model.text.languages import LANGUAGES
from winnow_model.text.words import stem

# Opinions of these are grouped by the writers' own words for the thing, such as "hash browns" or "hinge".
DISH, OTHER = "dish", "other"
TOPICS = [*LANGUAGES["en"].topics, DISH, OTHER]
MOST_TERM_WORDS = 3
OWN_WORD = "#"  # Marks a topic that is the stem of such a word.

_WORD_CHARACTERS = regex.compile(r"[\w'’-]*")
_WORD_CHARACTERS_BEFORE = regex.compile(r"(?r)[\w'’-]*")
_WORDS = regex.compile(r"\p{L}[\p{L}\p{M}'’-]*")


def topic_name(topic: str, language: str) -> str:
    return (LANGUAGES[language].topics.get(topic) or LANGUAGES["en"].topics[topic])[0]


def noun_used(topic: str, text: str, language: str) -> str:
    """The longest of the topic's nouns that stands in a text, if any does."""
    text = text.lower()
    nouns = [noun for noun in LANGUAGES[language].topics.get(topic, []) if noun in text]
    whole = [noun for noun in nouns if whole_words(noun, text, language) in (noun, f"{noun}s")]
    return max(whole, key=len, default="")


def whole_words(part: str, text: str, language: str) -> str:
    """The words of a text that `part` lies in, since a token may be less than a word."""
    start = text.find(part)
    if start < 0 or not LANGUAGES[language].spaces:
        return part if start >= 0 else ""
    before, after = (
        _WORD_CHARACTERS_BEFORE.match(text, 0, start),
        _WORD_CHARACTERS.match(text, start + len(part)),
    )
    return text[before.start() : after.end()] if before and after else part


def term_topic(term: str, language: str) -> str:
    """The known topic that a term names, or else a key that its variants share, or "" if it is no name."""
    words = _WORDS.findall(term)
    if not 0 < len(words) <= MOST_TERM_WORDS or len(words[-1].encode()) < 3:
        return ""
    known = next((topic for topic, nouns in LANGUAGES[language].topics.items() if term in nouns), None)
    return known or OWN_WORD + stem(words[-1], language)
