"""Split a clause into the words that could name a topic, and reduce variants of a word to one key."""

import regex

WORD = regex.compile(
    r"\p{Han}+|[\p{Katakana}ー]+|\p{Hiragana}+|wi-fi|check-(?:in|out)"
    r"|[[\p{L}\p{M}]--[\p{Han}\p{Katakana}\p{Hiragana}]]+(?:['’]t\b)?",
    regex.V1,
)
KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]")
CHINESE = regex.compile(r"\p{Han}{3,}")
# Korean particles, the Arabic "and" before an article, and the Indonesian "its".
ATTACHED = regex.compile(r"(?<=\p{Hangul}{2})(?:에서|[이가은는을를도의에])\b|\bو(?=ال)|(?<=[a-z]{4})nya\b")
ENDING = regex.compile(
    r"(?<=.{3}[^aeiou])(?:ies|y)$|(?<=.{4})(?:l[ae]r[ıi]?|en|[aeio]s?|[ıuü])$|(?<=..[^s])s$|^ال"
    r"|(?<=.{3})(?:ами|ов|ом|ой|ах|[аяыиеуоь])$"
)
SYNONYMS = {
    "cost": "price",
    "pricing": "price",
    "shipping": "delivery",
    "display": "screen",
    "employee": "staff",
    "waitress": "waiter",
    "storyline": "story",
    "sizing": "size",
    "color": "colour",
    "flavor": "flavour",
    "wi-fi": "wifi",
    "advertisement": "ad",
    "advert": "ad",
    "ad": "ad",
    "scent": "smell",
    "fragrance": "smell",
    "audio": "sound",
    "microphone": "mic",
}


def split_words(clause: str) -> list[str]:
    """Chinese has no spaces, so every pair of neighbouring characters in it is a possible word."""
    words = WORD.findall(ATTACHED.sub("", clause.lower()))
    if not CHINESE.search(clause) or KANA.search(clause):
        return words
    return [part for word in words for part in (_pairs(word) if CHINESE.match(word) else [word])]


def _pairs(run: str) -> list[str]:
    return [run[start : start + 2] for start in range(len(run) - 1)]


def variant_key(word: str) -> str:
    return ENDING.sub("", SYNONYMS.get(word.removesuffix("s"), word), count=1)
