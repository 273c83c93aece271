"""Split a text into words, and reduce a word's variants to one stem."""

import regex
import snowballstemmer

from winnow_model.text.languages import LANGUAGES

_WORD = regex.compile(
    r"\p{Han}{1,2}|[\p{Katakana}ー]+|\p{Hiragana}+"
    r"|[[\p{L}\p{M}]--[\p{Han}\p{Katakana}\p{Hiragana}]]+(?:['’]t\b)?",
    regex.V1,
)


def split_words(text: str) -> list[str]:
    """In lower case. Chinese has no spaces, and most of its words have two characters."""
    return _WORD.findall(text.lower())


def stem(word: str, language: str = "en") -> str:
    """A stemmer keeps state, so threads cannot share one."""
    name = LANGUAGES[language].stemmer
    return str(snowballstemmer.stemmer(name).stemWord(word)) if name else word
