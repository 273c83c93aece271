"""Split a text into the words that the classic recipes count."""

import regex
import simplemma
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from winnow_model.recipes.options import Options

# Chinese and Japanese have no spaces, so there each character is a word.
_WORD = r"[\p{Han}\p{Hiragana}\p{Katakana}]|[\w--[\p{Han}\p{Hiragana}\p{Katakana}]]+(?:'\p{Latin}+)?"
_WORDS = regex.compile(_WORD, regex.V1)
_WORDS_AND_MARKS = regex.compile(rf"{_WORD}|\S", regex.V1)
_LONGEST_WORD = 40
_NEGATED = regex.compile(r"(?i)(\b(?:not|no|never|cannot)|n['’]t)((?: \w+){1,3})")


def split_words(text: str, options: Options) -> list[str]:
    pattern = _WORDS if options.drop_punctuation else _WORDS_AND_MARKS
    text = text.replace("’", "'").replace("\0", " ")
    words = [word[:_LONGEST_WORD] for word in pattern.findall(text.lower() if options.lower_case else text)]
    if options.stop_words:
        words = [word for word in words if word.lower() not in ENGLISH_STOP_WORDS]
    if options.remove_plurals:
        words = [singular(word) for word in words]
    if options.lemmatise:
        words = [simplemma.lemmatize(word, "en") for word in words]
    return words


def mark_negation(text: str) -> str:
    """A mean of vectors forgets word order, so "not good" becomes "not not_good", a word of its own."""
    return _NEGATED.sub(lambda found: found[1] + found[2].replace(" ", " not_"), text)


def singular(word: str) -> str:
    """After Harman's S stemmer, which looks at the ending alone."""
    if len(word) < 4 or not word.endswith("s") or word.endswith(("ss", "us", "is", "'s")):
        return word
    if word.endswith("ies") and len(word) > 4:
        return f"{word[:-3]}y"
    return word[:-2] if word.endswith(("sses", "xes", "ches", "shes")) else word[:-1]
