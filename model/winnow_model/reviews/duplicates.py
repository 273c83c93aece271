"""Find reviews that are near copies of an earlier one."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Sequence
from zlib import crc32

import regex
from rapidfuzz.distance import Indel

UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}"
WORD = regex.compile(rf"[{UNSPACED}]|[[\p{{L}}\p{{M}}\p{{N}}]--[{UNSPACED}]]+", regex.V1)
# Two people may well write the same few words. Bytes make the bar fair where each character is a "word".
FEWEST_WORDS = 10
FEWEST_BYTES = 50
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
        distinctive = len(own) >= FEWEST_WORDS and len("".join(own).encode()) >= FEWEST_BYTES
        fingerprints = _fingerprints(own) if distinctive else []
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
