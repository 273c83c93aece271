"""Trim the pretrained vocabulary of 250,000 pieces to those that reviews need, and shrink their vectors."""

from collections import Counter
from typing import Any

import numpy as np
import regex
from numpy.typing import NDArray
from safetensors import safe_open
from sentencepiece import SentencePieceProcessor
from sentencepiece.sentencepiece_model_pb2 import ModelProto

from lab.quantise import quantise_vectors
from lab.reviews.corpus import Row
from lab.sources import encoder_file
from winnow_model.reviews.network import LEVELS, SHIFTS

PRETRAINED = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
SIZE = 85_000
# The data has too little of these to show which pieces matter.
ALWAYS_KEPT = regex.compile(r"^.$|[\p{Hiragana}\p{Katakana}\p{Devanagari}]")
SERVED_SCRIPTS = regex.compile(r"[\x00-\xffğışœ▁\p{Cyrillic}\p{Han}\p{Hangul}\p{Arabic}]+")
# The network numbers <unk>, <s> and </s> in its own way, and every other piece one higher.
SPECIAL_ROWS = [3, 0, 2]


def pretrained_file(name: str) -> str:
    return encoder_file(PRETRAINED, name)


def pretrained_vocabulary() -> tuple[SentencePieceProcessor, NDArray[np.float32]]:
    """All pieces, and a vector for each."""
    pieces = SentencePieceProcessor(model_file=pretrained_file("sentencepiece.bpe.model"))
    with safe_open(pretrained_file("model.safetensors"), "np") as weights:
        table = weights.get_tensor("embeddings.word_embeddings.weight")
    return pieces, table[[*SPECIAL_ROWS, *range(len(SPECIAL_ROWS) + 1, len(pieces) + 1)]]


def trim_vocabulary(
    rows: list[Row], full: SentencePieceProcessor, table: NDArray[np.float32], size: int = SIZE
) -> dict[str, NDArray[Any]]:
    """Return the tokeniser, and each piece's vector as small integers with a scale."""
    model = ModelProto.FromString(full.serialized_model_proto())
    counts: Counter[int] = Counter()
    for row in rows:
        counts.update(full.encode(row.text[:600].lower()))

    def priority(number: int) -> tuple[bool, bool, float]:
        piece = model.pieces[number]
        usable = piece.piece == piece.piece.lower()
        needed = counts[number] > 1 or bool(ALWAYS_KEPT.search(piece.piece))
        return usable and needed, usable and bool(SERVED_SCRIPTS.fullmatch(piece.piece)), piece.score

    special = len(SPECIAL_ROWS)
    ordinary = sorted(sorted(range(special, len(model.pieces)), key=priority)[special - size :])
    kept = [*range(special), *ordinary]
    pieces = [model.pieces[number] for number in kept]
    del model.pieces[:]
    model.pieces.extend(pieces)

    tokeniser = np.frombuffer(model.SerializeToString(), np.uint8)
    return {"tokeniser": tokeniser, **pack_vectors(table[kept])}


def pack_vectors(vectors: NDArray[np.float32]) -> dict[str, NDArray[Any]]:
    """In the form that `token_vectors` reads."""
    arrays = quantise_vectors(vectors, LEVELS)
    thirds = np.hsplit((arrays["vectors"] + LEVELS).astype(np.uint16), len(SHIFTS))
    return arrays | {"vectors": np.bitwise_or.reduce(list(map(np.left_shift, thirds, SHIFTS)))}
