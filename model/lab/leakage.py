"""Keep the test texts out of the training data.

Texts are compared without case, styling, spaces or punctuation. Shared n-grams pick the candidates, and edit
distance decides. A paraphrase in other words is not found.
"""

import string
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import regex
from numpy.typing import NDArray
from rapidfuzz.fuzz import partial_ratio
from scipy.sparse import csr_array

from lab.passages import Passage, read_passages
from winnow_model.errors import WinnowError

NGRAM_BYTES = 12
HASH_BITS = 24
BATCH_TEXTS = 2000
MIN_SHARED_NGRAMS = 0.25
MIN_SIMILARITY = 85
MIN_LENGTH_RATIO = 0.6
MIN_FUZZY_LENGTH = 25  # One edit turns a shorter passage into an everyday phrase.
MAX_LISTED = 50

_ASCII_GAPS = (string.punctuation + string.whitespace).encode()
_OTHER_GAPS = regex.compile(r"(?V1)[[\p{P}\p{Z}\p{Cf}]--\p{ASCII}]+")


def find_test_texts(texts: Sequence[str], shared_folder: Path) -> list[int]:
    """The indexes of the texts that hold a test text, most of one, or a distinctive sentence of one."""
    return sorted(dict(_matches(texts, shared_folder)))


def refuse_test_texts(texts: Sequence[str], shared_folder: Path) -> None:
    """Raise a WinnowError that lists what `find_test_texts` finds, if it finds anything."""
    found = dict(_matches(texts, shared_folder))
    if found:
        lines = dict.fromkeys(
            f"  {texts[index][:100]!r} has {passage.text[:100]!r} of {passage.file}"
            for index, passage in found.items()
        )
        heading = f"Test texts stand in {len(found):,} of the training texts. Remove them:"
        raise WinnowError("\n".join([heading, *list(lines)[:MAX_LISTED]]))


def _matches(texts: Sequence[str], shared_folder: Path) -> Iterator[tuple[int, Passage]]:
    passages = read_passages(shared_folder)
    wanted = [_normalise(passage.text) for passage in passages]
    owners, hashes = _hash_ngrams(wanted)
    known = np.unique(hashes)
    is_known = np.zeros(2**HASH_BITS, np.bool_)
    is_known[known] = True

    def ngram_sets(rows: NDArray[np.intp], hashes: NDArray[np.uint64], height: int) -> csr_array:
        places = rows, known.searchsorted(hashes)
        return csr_array((np.ones(len(rows), np.bool_), places), (height, len(known))).astype(np.int32)

    passage_ngrams = ngram_sets(owners, hashes, len(wanted)).T.tocsr()
    needed = MIN_SHARED_NGRAMS * passage_ngrams.sum(axis=0)
    for start in range(0, len(texts), BATCH_TEXTS):
        batch = [_normalise(text) for text in texts[start : start + BATCH_TEXTS]]
        shared = (ngram_sets(*_hash_ngrams(batch, is_known), len(batch)) @ passage_ngrams).tocoo()
        close = shared.data >= needed[shared.col]
        for row, column in zip(shared.row[close].tolist(), shared.col[close].tolist(), strict=True):
            if _holds(batch[row].decode(), wanted[column].decode(), passages[column].only_alone):
                yield start + row, passages[column]


def _holds(text: str, passage: str, only_alone: bool) -> bool:
    ratio = len(text) / len(passage)
    if ratio < MIN_LENGTH_RATIO or (only_alone and 1 / ratio < MIN_LENGTH_RATIO):
        return False
    if len(passage) < MIN_FUZZY_LENGTH:
        return passage in text
    return partial_ratio(passage, text, score_cutoff=MIN_SIMILARITY) > 0


def _normalise(text: str) -> bytes:
    if not text.isascii():
        text = _OTHER_GAPS.sub("", unicodedata.normalize("NFKC", text))
    return text.lower().encode(errors="ignore").translate(None, _ASCII_GAPS)


def _hash_ngrams(
    texts: Sequence[bytes], keep: NDArray[np.bool_] | None = None
) -> tuple[NDArray[np.intp], NDArray[np.uint64]]:
    """The text and the hash of each n-gram, or of those whose hash `keep` marks."""
    joined = b"".join(texts) + bytes(NGRAM_BYTES)
    ends = np.cumsum([len(text) for text in texts])
    eight_bytes: NDArray[np.uint64] = np.ndarray(len(joined) - 7, np.uint64, joined, strides=(1,))
    hashes = eight_bytes[: 8 - NGRAM_BYTES] * np.uint64(0x9E3779B97F4A7C15)
    hashes += eight_bytes[NGRAM_BYTES - 8 :] * np.uint64(0xC2B2AE3D27D4EB4F)
    hashes >>= np.uint64(64 - HASH_BITS)
    starts = np.arange(len(hashes)) if keep is None else np.flatnonzero(keep[hashes.view(np.int64)])
    rows = ends[:-1].searchsorted(starts, side="right")
    within_text = starts + NGRAM_BYTES <= ends[rows]
    return rows[within_text], hashes[starts[within_text]]
