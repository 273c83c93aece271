"""The topics that the tagger knows, and what reviews call them."""

import tomllib
from pathlib import Path

import regex

from winnow_model.text.languages import LANGUAGES, in_any_language
from winnow_model.text.words import stem

# Opinions of these are grouped by the writers' own words for the thing, such as "hash browns" or "hinge".
DISH, OTHER = "dish", "other"
TOPICS = [*LANGUAGES["en"].topics, DISH, OTHER]
TOPICS_BY_KIND: dict[str, list[str]] = tomllib.loads(
    Path(__file__).with_name("kinds.toml").read_text("utf-8")
)
MOST_TERM_WORDS = 3
# A noun of these topics may be the reviewed item itself, unlike the one in "at this price".
THINGS = {
    "battery",
    "cable",
    "calls",
    "camera",
    "charging",
    "controls",
    "interface",
    "keyboard",
    "plugs",
    "screen",
    "software",
    "sound",
}
OWN_WORD = "#"  # Marks a topic that is the stem of such a word.

_WORD_CHARACTERS = regex.compile(r"[\w'’-]*")
_WORD_CHARACTERS_BEFORE = regex.compile(r"(?r)[\w-]*")
_ELIDED_ARTICLE = regex.compile(r"^[ld]['’]")
_THIS = regex.compile(rf"\b{in_any_language(lambda language: language.demonstratives)} (\p{{L}}+)")
_WORDS = regex.compile(r"\p{L}[\p{L}\p{M}'’-]*")


def item_names(text: str) -> set[str]:
    """The words that follow "this", as in "this cable"."""
    return {word.removesuffix("s") for word in _THIS.findall(text.lower())}


def may_be_item(topic: str) -> bool:
    return topic in THINGS or topic.startswith(OWN_WORD)


def topic_name(topic: str, language: str) -> str:
    return (LANGUAGES[language].topics.get(topic) or LANGUAGES["en"].topics[topic])[0]


def noun_used(topic: str, text: str, language: str) -> str:
    """The longest of the topic's nouns that stands in a text, if any does."""
    text = text.lower()
    nouns = [noun for noun in LANGUAGES[language].topics.get(topic, []) if noun in text]
    whole = [noun for noun in nouns if whole_words(noun, text, language) in (noun, f"{noun}s")]
    return max(whole, key=len, default="")


def whole_words(part: str, text: str, language: str) -> str:
    """The words of a text that `part` lies in. Made of tokens, it may lack a space, or the rest of a word."""
    part = _ELIDED_ARTICLE.sub("", part).replace(" ", "")
    first = text.replace(" ", "").find(part)
    if first < 0 or not part:
        return ""
    if not LANGUAGES[language].spaces:
        return part
    places = [place for place, character in enumerate(text) if character != " "]
    before = _WORD_CHARACTERS_BEFORE.match(text, 0, places[first])
    after = _WORD_CHARACTERS.match(text, places[first + len(part) - 1] + 1)
    return text[before.start() : after.end()] if before and after else part


def term_topic(term: str, language: str) -> str:
    """The known topic that a term names, or else a key that its variants share, or "" if it is no name."""
    words = _WORDS.findall(term)
    if not 0 < len(words) <= MOST_TERM_WORDS or len(words[-1].encode()) < 3:
        return ""
    known = next((topic for topic, nouns in LANGUAGES[language].topics.items() if term in nouns), None)
    return known or OWN_WORD + stem(words[-1], language)
