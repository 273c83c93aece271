"""What each character is and what it folds to, as tables that NumPy can look a whole batch up in."""

import sys
import unicodedata

import numpy as np
from anyascii import anyascii
from numpy.typing import NDArray

from winnow_model.text.lookalikes import LOOKALIKES

Codes = NDArray[np.uint32]
Traits = NDArray[np.uint16]

KNOWN = 1 << 0
LATIN = 1 << 1  # A Latin letter, once folded.
DIGIT = 1 << 2
LOOKALIKE = 1 << 3  # A letter of another script that can pass for a Latin one.
FOREIGN = 1 << 4  # Any other letter.
UNSPACED = 1 << 5  # Of a script in which spaces do not mark the words, so each character serves as one.
STYLED = 1 << 6  # Bold, circled, raised, wide and the like.
INVISIBLE = 1 << 7  # Dropped: zero-width characters and marks piled on letters.
SPACE = 1 << 8
EMOJI = 1 << 9
CAPITAL = 1 << 10
POSING = 1 << 11  # A look-alike that stood in for a Latin letter. Only its word can show that.
LETTER = LATIN | LOOKALIKE | FOREIGN
WORDY = LETTER | DIGIT

_UNSPACED_NAMES = ("CJK", "HIRAGANA", "KATAKANA", "HALFWIDTH KATAKANA", "THAI", "HANGUL")
_INVISIBLE_NAMES = ("COMBINING", "VARIATION", "HANGUL FILLER", "BRAILLE PATTERN BLANK", "EMOJI MODIFIER")
_ORDINARY_LATIN_END = 0x250  # Accented letters of real alphabets lie below, phonetic ones above.

# Filled as characters are met, since describing all of Unicode would take seconds at start-up.
_traits: Traits = np.zeros(sys.maxunicode + 1, np.uint16)
_plain: Codes = np.zeros(sys.maxunicode + 1, np.uint32)
AS_LATIN: Codes = np.zeros(sys.maxunicode + 1, np.uint32)
AS_LATIN[[ord(other) for other in LOOKALIKES]] = [ord(latin) for latin in LOOKALIKES.values()]


def look_up(codes: Codes) -> tuple[Codes, Traits]:
    """Each character's plain lower-case form, and its traits."""
    traits = _traits.take(codes)
    if not traits.all():
        for code in set(codes[traits == 0].tolist()):
            plain, found = _describe(chr(code))
            # Traits go in last: another thread takes them as the sign that the entry is whole.
            _plain[code] = ord(plain)
            _traits[code] = found | KNOWN
        traits = _traits.take(codes)
    return _plain.take(codes), traits


def _describe(character: str) -> tuple[str, int]:
    category, name = unicodedata.category(character), unicodedata.name(character, "")
    if character.isspace() or category in ("Cc", "Cs"):
        return " ", SPACE
    if category == "Cf" or name.startswith(_INVISIBLE_NAMES):
        return " ", INVISIBLE
    capital = CAPITAL if character.isupper() else 0
    if plain := _as_ascii(character, name):
        is_ordinary = ord(character) < _ORDINARY_LATIN_END or (name.startswith("LATIN") and " WITH " in name)
        return plain, (DIGIT if plain.isdigit() else LATIN) | (0 if is_ordinary else STYLED) | capital
    if category == "Nd":
        return str(unicodedata.digit(character)), DIGIT
    if category[0] in "LM":
        script = LOOKALIKE if character in LOOKALIKES else FOREIGN
        return character.lower()[0], script | capital | (UNSPACED if name.startswith(_UNSPACED_NAMES) else 0)
    if category == "So" or category == "Cn":  # Unassigned here is mostly emoji newer than this Python.
        return character, EMOJI
    return anyascii(character)[:1].strip() or character, 0


def _as_ascii(character: str, name: str) -> str | None:
    """The Latin letter or digit that the character is a form of, if any."""
    base = unicodedata.normalize("NFKD", character)[0]
    if character.isalnum() and base.isascii() and base.isalnum():
        return base.lower()
    if "LATIN" in name or ("DIGIT" in name and not character.isdecimal()) or name.startswith("MATHEMATICAL"):
        spelled = LOOKALIKES.get(base) or anyascii(character).strip("():")
        if spelled.isalnum():
            return spelled[0].lower()
    return None
