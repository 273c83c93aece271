"""The pretrained transformer that the encoder starts from, and its vocabulary."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load_file
from sentencepiece.sentencepiece_model_pb2 import ModelProto
from torch import Tensor, nn

from lab.quantise import quantise_vectors
from lab.sources import encoder_file
from winnow_model.spam.encoder import HEADS

PRETRAINED = "sentence-transformers/all-MiniLM-L6-v2"
WIDTH, LAYERS = 384, 6

_ATTENTION_HEADS, _INNER_WIDTH = 12, 1536
_LEVELS = 10
_SPECIAL = ("[UNK]", "[CLS]", "[SEP]")


class Transformer(nn.Module):  # type: ignore[misc]
    """BERT on given token vectors, with a linear layer on their mean. Texts of a batch are equally long."""

    def __init__(self, layers: int = LAYERS) -> None:
        super().__init__()
        weights = pretrained_weights()
        places = weights["embeddings.position_embeddings.weight"][:128]
        self.register_buffer("places", places + weights["embeddings.token_type_embeddings.weight"][0])
        self.norm = _loaded(nn.LayerNorm(WIDTH, 1e-12), weights, "embeddings.LayerNorm").requires_grad_(False)
        self.layers = nn.Sequential(*(_Layer(weights, f"encoder.layer.{number}") for number in range(layers)))
        self.head = nn.Linear(WIDTH, len(HEADS))
        nn.init.zeros_(self.head.weight)
        nn.init.zeros_(self.head.bias)

    def forward(self, vectors: Tensor) -> Tensor:
        return self.head(self.layers(self.norm(vectors + self.places[: vectors.shape[1]])).mean(1))


class _Layer(nn.Module):  # type: ignore[misc]
    """It has no attention mask, and one projection for queries, keys and values, to keep the graph small."""

    def __init__(self, weights: dict[str, Tensor], name: str) -> None:
        super().__init__()
        parts = [f"{name}.attention.self.{part}" for part in ("query", "key", "value")]
        self.project = _loaded(nn.Linear(WIDTH, 3 * WIDTH), weights, *parts)
        self.mix = _loaded(nn.Linear(WIDTH, WIDTH), weights, f"{name}.attention.output.dense")
        self.first_norm = _loaded(nn.LayerNorm(WIDTH, 1e-12), weights, f"{name}.attention.output.LayerNorm")
        self.widen = _loaded(nn.Linear(WIDTH, _INNER_WIDTH), weights, f"{name}.intermediate.dense")
        self.narrow = _loaded(nn.Linear(_INNER_WIDTH, WIDTH), weights, f"{name}.output.dense")
        self.second_norm = _loaded(nn.LayerNorm(WIDTH, 1e-12), weights, f"{name}.output.LayerNorm")

    def forward(self, states: Tensor) -> Tensor:
        texts, head_width = len(states) if self.training else 1, WIDTH // _ATTENTION_HEADS
        projected = self.project(states).reshape(texts, -1, 3, _ATTENTION_HEADS, head_width)
        query, key, value = projected.permute(2, 0, 3, 1, 4).unbind()
        attention = (query @ key.transpose(2, 3) * head_width**-0.5).softmax(-1)
        states = self.first_norm(
            states + self.mix((attention @ value).transpose(1, 2).reshape(texts, -1, WIDTH))
        )
        return self.second_norm(states + self.narrow(nn.functional.gelu(self.widen(states))))


def _loaded(module: nn.Module, weights: dict[str, Tensor], *names: str) -> nn.Module:
    module.load_state_dict(
        {part: torch.cat([weights[f"{name}.{part}"] for name in names]) for part in ("weight", "bias")}
    )
    return module


def pretrained_weights() -> dict[str, Tensor]:
    return dict(load_file(encoder_file(PRETRAINED, "model.safetensors")))


def vocabulary() -> dict[str, NDArray[Any]]:
    """The WordPiece vocabulary as a SentencePiece model, which spares users a second tokeniser library."""
    words = Path(encoder_file(PRETRAINED, "vocab.txt")).read_text("utf-8").split("\n")[:-1]
    ordinary = [row for row, word in enumerate(words) if len(word) == 1 or not word.startswith("[")]
    model = ModelProto()
    kinds = ModelProto.SentencePiece
    for piece, kind in ("<unk>", kinds.UNKNOWN), ("<s>", kinds.CONTROL), ("</s>", kinds.CONTROL):
        model.pieces.add(piece=piece, type=kind)
    for word in (words[row] for row in ordinary):
        continues = word.startswith("##")
        # WordPiece takes the longest opening first. These scores nearly always give the same split.
        score = -10 + (0.01 * len(word) if continues else min(0.5 * len(word), 9))
        model.pieces.add(piece=word[2:] if continues else f"▁{word}", score=score)
    vectors = pretrained_weights()["embeddings.word_embeddings.weight"][
        [*map(words.index, _SPECIAL), *ordinary]
    ]
    tokeniser = np.frombuffer(model.SerializeToString(), np.uint8)
    return {"tokeniser": tokeniser, **quantise_vectors(vectors.numpy(), _LEVELS)}
