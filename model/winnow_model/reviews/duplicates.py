"""Find reviews that are near copies of an earlier one."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Sequence
from zlib import crc32

import regex
from rapidfuzz.distance import Indel

WORD = regex.compile(
    r"[\p{Han}\p{Hiragana}\p{Katakana}]{1,2}|[[\p{L}\p{M}\p{N}]--[\p{Han}\p{Hiragana}\p{Katakana}]]+",
    regex.V1,
)
# Two people may well write the same few words.
FEWEST_WORDS = 10
SIMILARITY = 0.8
FINGERPRINTS = 8
# These bound the work per review, however many reviews resemble each other.
REVIEWS_PER_FINGERPRINT = 16
COMPARISONS = 3


def find_originals(texts: Sequence[str]) -> list[int | None]:
    """For each text, the position of the first text that it copies, if any."""
    index: dict[int, list[int]] = defaultdict(list)
    words = [WORD.findall(text.casefold()) for text in texts]
    originals: list[int | None] = []
    for position, own in enumerate(words):
        fingerprints = _fingerprints(own) if len(own) >= FEWEST_WORDS else []
        shared = Counter(earlier for fingerprint in fingerprints for earlier in index[fingerprint])
        matches = [
            earlier
            for earlier, _ in shared.most_common(COMPARISONS)
            if Indel.normalized_similarity(own, words[earlier], score_cutoff=SIMILARITY)
        ]
        originals.append(min(matches, default=None))
        for fingerprint in [] if matches else fingerprints:
            if len(index[fingerprint]) < REVIEWS_PER_FINGERPRINT:
                index[fingerprint].append(position)
    return originals


def _fingerprints(words: list[str]) -> list[int]:
    """The smallest hashes of the text's word triples, most of which a near copy shares."""
    triples = map(" ".join, zip(words, words[1:], words[2:], strict=False))
    return heapq.nsmallest(FINGERPRINTS, set(map(crc32, map(str.encode, triples))))
