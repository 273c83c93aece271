"""Hashed n-grams of a whole batch in a few array operations. A model keeps only buckets, never words."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from winnow_model.text import characters as char
from winnow_model.text.folding import Strings
from winnow_model.text.spans import Indexes, changes, lengths

BUCKET_BITS = 19
BUCKETS = 1 << BUCKET_BITS

Hashes = NDArray[np.uint32]
Grams = tuple[Indexes, Hashes]  # The string that each n-gram comes from, and its hash.

_MIX = np.uint32(0x9E3779B1)
_POSITION_FACTORS = np.cumprod(np.full(32, 0x01000193, np.uint32), dtype=np.uint32)
_LONG_WORD = 4


class Words(NamedTuple):
    rows: Indexes
    hashes: Hashes
    capitalised: NDArray[np.bool_]
    long_and_latin: NDArray[np.bool_]

    @property
    def grams(self) -> Grams:
        return self.rows, self.hashes


@dataclass
class Bags:
    """The distinct buckets of each string, one string after another."""

    buckets: NDArray[np.integer]
    starts: Indexes

    @property
    def sizes(self) -> Indexes:
        return lengths(self.starts, len(self.buckets))

    @property
    def scales(self) -> NDArray[np.float64]:
        """What each n-gram of a string counts for, so that length alone says nothing."""
        return (self.sizes + 10.0) ** -0.5

    def score(self, weights: NDArray[np.floating]) -> NDArray[np.float64]:
        """A linear model's output for each string: one column per column of `weights`."""
        met = weights.take(self.buckets, axis=0).astype(np.float32, copy=False)
        sums = np.add.reduceat(met, self.starts)
        scores: NDArray[np.float64] = sums * self.scales[:, None]
        return scores


def text_bags(texts: Strings, words: Words | None = None) -> Bags:
    """Words and word pairs, and runs of letters that see through spacing, and the shapes of words."""
    words = words or find_words(texts)
    letters = _characters(texts.letters)
    return _bags(
        words.grams,
        *_runs(words.grams, sizes=(2,)),
        *_runs(letters, sizes=(5,)),
        *_runs(_shape(texts), sizes=(4,)),
    )


def name_bags(names: Strings) -> Bags:
    """Runs of letters, which read a handle and a display name alike, and the name's shape, as in Aa-a0a."""
    shape = _shape(names)
    letters = _characters(names.spelled)
    words = find_words(names).grams
    return _bags(words, shape, *_runs(shape, sizes=(3, 6)), *_runs(letters, sizes=(3, 4, 6)))


def _shape(strings: Strings) -> Grams:
    """Runs of capitals, small letters, digits, styled letters or emoji, each as one item."""
    sorts = strings.traits & (char.WORDY | char.CAPITAL | char.STYLED | char.EMOJI)
    shapes = np.where(sorts, sorts.astype(np.uint32) << 21, strings.codes)
    opens = changes(shapes)
    opens[strings.starts] = True
    return strings.rows[opens], shapes[opens] * _MIX


def _characters(strings: Strings) -> Grams:
    """One number is as good as another, so every digit reads as zero."""
    return strings.rows, np.where(strings.have(char.DIGIT), np.uint32(ord("0")), strings.codes)


def find_words(texts: Strings) -> Words:
    """Each visible character that is no letter or digit, and the start of a string, is a word too."""
    rows, codes = _characters(texts)
    joins = texts.have(char.WORDY) & ~texts.have(char.UNSPACED)
    opens = np.ones(len(codes), bool)
    opens[1:] = ~(joins[1:] & joins[:-1])
    starts = np.flatnonzero(opens)
    sizes = lengths(starts, len(codes))
    positions = np.arange(len(codes)) - starts.repeat(sizes)
    hashes = np.add.reduceat(codes * _POSITION_FACTORS.take(positions & 31), starts, dtype=np.uint32)
    visible = codes[starts] != ord(" ")
    starts = starts[visible]
    first = texts.traits[starts]
    long_and_latin = (first & char.LATIN > 0) & (sizes[visible] >= _LONG_WORD)
    return Words(rows[starts], hashes[visible], first & char.CAPITAL > 0, long_and_latin)


def bucket_of(hashes: Hashes, bits: int) -> Hashes:
    return (hashes * _MIX) >> np.uint32(32 - bits)


def _runs(items: Grams, sizes: tuple[int, ...]) -> list[Grams]:
    """Hashes of consecutive items, for each of the sizes, that do not cross into the next string."""
    rows, singles = items
    hashes, found = singles, []
    for size in range(2, max(sizes) + 1):
        hashes = (hashes[:-1] ^ (hashes[:-1] >> 15)) * _MIX + singles[size - 1 :]
        if size in sizes:
            last_rows = rows[size - 1 :]
            within = rows[: len(hashes)] == last_rows
            found.append((last_rows[within], hashes[within]))
    return found


def _bags(*groups: Grams) -> Bags:
    rows = np.concatenate([rows for rows, _ in groups])
    hashes = np.concatenate([hashes for _, hashes in groups])
    # Narrow keys sort several times faster, and hold a batch of up to 8,192 strings.
    keys = rows.astype(np.uint32) << BUCKET_BITS | bucket_of(hashes, BUCKET_BITS)
    keys.sort()
    keys = keys[changes(keys)]
    return Bags(keys & (BUCKETS - 1), np.flatnonzero(changes(keys >> BUCKET_BITS)))
