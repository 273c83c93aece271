"""Trim the pretrained vocabulary of 250,000 pieces to those that reviews need, and shrink their vectors."""

from collections import Counter
from typing import Any

import numpy as np
import regex
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from safetensors import safe_open
from sentencepiece import SentencePieceProcessor
from sentencepiece.sentencepiece_model_pb2 import ModelProto

from lab.reviews.corpus import Row

PRETRAINED = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
SIZE = 92_000
LEVELS = 31  # Six bits a number.
# The data has too little of these to show which pieces matter.
ALWAYS_KEPT = regex.compile(r"^.$|[\p{Hiragana}\p{Katakana}\p{Devanagari}]")
SERVED_SCRIPTS = regex.compile(r"[\x00-\xffğışœ▁\p{Cyrillic}\p{Han}\p{Hangul}\p{Arabic}]+")
# The network numbers <unk>, <s> and </s> in its own way, and every other piece one higher.
SPECIAL_ROWS = [3, 0, 2]


def pretrained_file(name: str) -> str:
    return str(hf_hub_download(PRETRAINED, name, revision=REVISION))


def pretrained_vocabulary() -> tuple[SentencePieceProcessor, NDArray[np.float32]]:
    """All pieces, and a vector for each."""
    pieces = SentencePieceProcessor(model_file=pretrained_file("sentencepiece.bpe.model"))
    with safe_open(pretrained_file("model.safetensors"), "np") as weights:
        table = weights.get_tensor("embeddings.word_embeddings.weight")
    return pieces, table[[*SPECIAL_ROWS, *range(len(SPECIAL_ROWS) + 1, len(pieces) + 1)]]


def trim_vocabulary(rows: list[Row]) -> dict[str, NDArray[Any]]:
    """Return the tokeniser, and each piece's vector as small integers with a scale."""
    full, table = pretrained_vocabulary()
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
    ordinary = sorted(sorted(range(special, len(model.pieces)), key=priority)[special - SIZE :])
    kept = [*range(special), *ordinary]
    pieces = [model.pieces[number] for number in kept]
    del model.pieces[:]
    model.pieces.extend(pieces)

    vectors = table[kept]
    scales = np.abs(vectors).max(axis=1, keepdims=True) / LEVELS
    return {
        "tokeniser": np.frombuffer(model.SerializeToString(), np.uint8),
        "vectors": np.round(vectors / scales).astype(np.int8),
        "vector_scales": scales,
    }
