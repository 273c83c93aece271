"""Invented brand names. Swapping them in makes a model learn a plug's manner, and not its campaign's name."""

import re
from random import Random

from winnow_model.spam.lexicon import Lexicon
from winnow_model.text.folding import fold_all
from winnow_model.text.ngrams import find_words

_ONSETS = "b br c cl cr d dr f fl g gl h j k kr l m n p pl pr qu r s sk sn st t tr v w x y z".split()
_VOWELS = "a a e e i i o o u y ia ae oo io".split()
_CODAS = ["", "", "", "", *"l n r s x m k t nt v".split()]
_SUFFIXES = "ly ify io ix ora ium era on ex a o us is ero AI ai hub lab bot lux go zy iq".split()
_PARTS = """
    auto base bloom boost box bright buddy cast clip cloud coach craft deck desk dock drive easy echo edge fit
    flow flux fly forge fox gen genie glow grid hive hub kit lane leaf lens lift link loop mail mate max mind
    mint nest nova pal path peak pilot prime pro pulse quick rank rise scout shift smart snap spark spot stack
    swift sync track true vault verse vibe vita wave wise zen
""".split()
_WORD = re.compile(r"(?<![\w/.=-])[A-Za-z][A-Za-z0-9]{3,}(?![\w/=])")


def invented_brand(random: Random) -> str:
    first, second = random.sample(_PARTS, 2)
    stem = "".join(
        random.choice(_ONSETS) + random.choice(_VOWELS) + random.choice(_CODAS)
        for _ in range(random.choice([1, 2, 2, 2, 3]))
    )
    coined = stem + random.choice(_SUFFIXES if len(stem) < 6 else ["", "", *_SUFFIXES[:12]])
    return random.choice(
        [
            *[coined.title()] * 5,
            *[coined.lower()] * 2,
            coined.upper(),
            first.title() + second.title(),
            (first + second).title(),
            stem.title() + second,
            f"{coined.title()} {random.choice([second.title(), 'AI'])}",
        ]
    )


def swap_brands(text: str, lexicon: Lexicon, random: Random) -> str:
    """Replace each word that is not in everyday use. A text with many is in a less common language."""
    words = list(dict.fromkeys(_WORD.findall(text)))
    if not words:
        return text
    hashes = find_words(fold_all([" ".join(words)])).hashes[1:]
    unknown = [word for word, known in zip(words, lexicon.knows(hashes), strict=True) if not known]
    if len(unknown) > 2 or 2 * len(unknown) > len(words):
        return text
    swaps = {word: _like(word, invented_brand(random)) for word in unknown}
    return _WORD.sub(lambda word: swaps.get(word[0], word[0]), text)


def _like(word: str, brand: str) -> str:
    """The brand in the word's letter case, and with its digits."""
    brand += word.lstrip("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")
    return brand.upper() if word.isupper() else brand.lower() if word.islower() else brand
