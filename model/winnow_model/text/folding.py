"""Undo disguises in a batch of texts at once: styled letters, look-alikes and invisible characters."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from winnow_model.text import characters as char
from winnow_model.text.characters import Codes, Traits
from winnow_model.text.spans import Indexes, lengths

_LETTER_FOR_DIGIT = np.array([ord(letter) for letter in "oi2eas6t89"], np.uint32)


@dataclass
class Strings:
    """Many strings in one array. Each opens with a line break, and holds no other, so none is empty."""

    codes: Codes
    traits: Traits

    @cached_property
    def starts(self) -> Indexes:
        return np.flatnonzero(self.codes == ord("\n"))

    @cached_property
    def rows(self) -> Indexes:
        """The string that each character belongs to."""
        return np.arange(len(self.starts)).repeat(lengths(self.starts, len(self.codes)))

    @cached_property
    def joined(self) -> str:
        return self.codes.tobytes().decode("utf-32-le")

    @cached_property
    def texts(self) -> list[str]:
        return self.joined.split("\n")[1:]

    @cached_property
    def letters(self) -> "Strings":
        """Only the letters and digits, so that s-p-a-c-i-n-g hides nothing."""
        kept = self.have(char.WORDY) | (self.codes == ord("\n"))
        return Strings(self.codes[kept], self.traits[kept])

    @cached_property
    def spelled(self) -> "Strings":
        """The `letters`, with a lone digit read as the letter that it stands for, as in cl1ck."""
        codes, traits = self.letters.codes.copy(), self.letters.traits.copy()
        lone = self.letters.have(char.DIGIT)
        paired = lone[1:] & lone[:-1]
        lone[1:] &= ~paired
        lone[:-1] &= ~paired
        codes[lone], traits[lone] = _LETTER_FOR_DIGIT[codes[lone] - ord("0")], char.LATIN
        return Strings(codes, traits)

    def have(self, traits: int) -> NDArray[np.bool_]:
        return (self.traits & traits).astype(np.bool_)

    def count(self, chosen: NDArray[np.bool_]) -> Indexes:
        """How many of the chosen characters each string has."""
        return np.add.reduceat(chosen, self.starts, dtype=np.intp)


def fold_all(texts: Sequence[str]) -> Strings:
    """Lower-case the texts and make their letters plain. A letter that was in disguise stays `STYLED`."""
    joined = "".join([f"\n{text}" for text in texts])
    original = np.frombuffer(joined.encode("utf-32-le", "surrogatepass"), np.uint32)
    codes, traits = char.look_up(original)
    sizes = np.fromiter(map(len, texts), np.intp, len(texts)) + 1
    codes[sizes.cumsum() - sizes] = ord("\n")

    invisible = (traits & char.INVISIBLE) != 0
    if invisible.any():
        # A joiner or selector is at home in an emoji. Between Latin letters or digits it is a disguise.
        kept = np.flatnonzero(~invisible)
        original, codes, traits = original[kept], codes[kept], traits[kept]
        plain = (traits & (char.LATIN | char.DIGIT)) != 0
        traits[1:][(np.diff(kept) > 1) & plain[:-1] & plain[1:]] |= char.STYLED

    folded = Strings(codes, traits)
    if folded.have(char.LOOKALIKE).any():
        posing = _posing_as_latin(folded)
        codes[posing] = char.AS_LATIN[original[posing]]
        traits[posing] ^= char.LOOKALIKE | char.LATIN
        traits[posing] |= char.STYLED | char.POSING
    return folded


def fold(text: str) -> str:
    return fold_all([text]).texts[0]


def _posing_as_latin(strings: Strings) -> NDArray[np.bool_]:
    """Look-alikes in a word that is otherwise Latin. Real Cyrillic, Greek or Thai words are left alone."""
    outside_word = ~strings.have(char.WORDY)
    word_traits = np.bitwise_or.reduceat(strings.traits, np.flatnonzero(outside_word))
    is_mixed = (word_traits & (char.LATIN | char.FOREIGN)) == char.LATIN
    in_mixed_word = is_mixed[np.cumsum(outside_word) - 1]
    # Where a text has such a word and no real foreign one, its words of look-alikes alone pose too.
    in_disguise = strings.count(in_mixed_word & strings.have(char.LOOKALIKE)) > 0
    all_posing = in_disguise & (strings.count(strings.have(char.FOREIGN)) == 0)
    posing: NDArray[np.bool_] = strings.have(char.LOOKALIKE) & (in_mixed_word | all_posing[strings.rows])
    return posing
