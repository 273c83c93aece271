"""A pretrained multilingual transformer that can shed heads and neurons as it learns."""

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from lab.reviews.vocabulary import pretrained_file

WIDTH = 384
HEAD_WIDTH = 32
LAYERS = 12
OUTPUTS = 6  # A vote for each of five stars, and how much the token's vote counts.


def pretrained_weights() -> dict[str, Tensor]:
    return dict(load_file(pretrained_file("model.safetensors")))


def _linear(weight: Tensor, bias: Tensor) -> nn.Linear:
    layer = nn.Linear(1, 1)
    layer.out_features, layer.in_features = weight.shape
    layer.weight, layer.bias = nn.Parameter(weight.clone()), nn.Parameter(bias.clone())
    return layer


def _norm(weights: dict[str, Tensor], name: str) -> nn.LayerNorm:
    norm = nn.LayerNorm(WIDTH, eps=1e-12)
    norm.load_state_dict({part: weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias")})
    return norm


class Block(nn.Module):  # type: ignore[misc]
    """Half of a transformer layer: attention or feed-forward. Its units are heads or neurons."""

    def __init__(self, weights: dict[str, Tensor], inner: list[str], outer: str, unit_width: int) -> None:
        super().__init__()
        self.unit_width = unit_width
        self.inner = nn.ModuleList(
            _linear(weights[f"{name}.weight"], weights[f"{name}.bias"]) for name in inner
        )
        self.outer = _linear(weights[f"{outer}.dense.weight"], weights[f"{outer}.dense.bias"])
        self.norm = _norm(weights, outer)
        self.importance = torch.zeros(self.outer.in_features // unit_width)

    @property
    def unit_cost(self) -> int:
        return (len(self.inner) + 1) * self.unit_width * WIDTH

    def forward(self, states: Tensor) -> Tensor:
        if not len(self.importance):
            return self.norm(states + self.outer.bias)
        if self.unit_width == 1:
            mixed = functional.gelu(self.inner[0](states))
        else:
            shape = (len(states) if self.training else 1, -1, len(self.importance), HEAD_WIDTH)
            query, key, value = (part(states).reshape(shape).transpose(1, 2) for part in self.inner)
            attention = (query @ key.transpose(2, 3) * HEAD_WIDTH**-0.5).softmax(-1)
            mixed = (attention @ value).transpose(1, 2).reshape(shape[0], -1, self.outer.in_features)
        return self.norm(states + self.outer(mixed))

    def note_importance(self) -> None:
        """Keep a running estimate of how much the loss would change without each unit."""
        if len(self.importance):
            change = (self.outer.weight.detach() * self.outer.weight.grad).sum(0).view(-1, self.unit_width)
            self.importance.lerp_(change.sum(1).square(), 0.015)

    def most_important(self, count: int) -> Tensor:
        """About `count` units. Matrices multiply faster when their width is a multiple of a head's."""
        group = HEAD_WIDTH // self.unit_width
        return self.importance.argsort(descending=True).argsort() < round(count / group) * group

    def keep(self, units: Tensor) -> None:
        columns = units.repeat_interleave(self.unit_width)
        self.inner = nn.ModuleList(_linear(part.weight[columns], part.bias[columns]) for part in self.inner)
        self.outer = _linear(self.outer.weight[:, columns], self.outer.bias)
        self.importance = self.importance[units]


class Encoder(nn.Module):  # type: ignore[misc]
    """Token vectors in, votes out. It trains on batches and, once exported, reads one text at a time."""

    def __init__(self, weights: dict[str, Tensor], layers: int = LAYERS) -> None:
        super().__init__()
        places = weights["embeddings.position_embeddings.weight"][:256]
        self.register_buffer("places", places + weights["embeddings.token_type_embeddings.weight"][0])
        self.norm = _norm(weights, "embeddings")
        self.blocks = nn.Sequential()
        for layer in (f"encoder.layer.{number}" for number in range(layers)):
            projections = [f"{layer}.attention.self.{name}" for name in ("query", "key", "value")]
            self.blocks.append(Block(weights, projections, f"{layer}.attention.output", HEAD_WIDTH))
            self.blocks.append(Block(weights, [f"{layer}.intermediate.dense"], f"{layer}.output", 1))
        self.head = _linear(torch.zeros(OUTPUTS, WIDTH), torch.zeros(OUTPUTS))

    def forward(self, vectors: Tensor) -> Tensor:
        return self.head(self.blocks(self.norm(vectors + self.places[: vectors.shape[1]])))

    def prune(self, size: float) -> None:
        """Keep the units that matter most for their cost, about `size` weights in all."""
        worth = torch.cat([block.importance / block.unit_cost for block in self.blocks])
        costs = torch.cat([torch.full_like(block.importance, block.unit_cost) for block in self.blocks])
        order = worth.argsort(descending=True)
        kept = torch.zeros(len(worth), dtype=torch.bool)
        kept[order] = costs[order].cumsum(0) <= size
        for block, units in zip(
            self.blocks, kept.split([len(b.importance) for b in self.blocks]), strict=True
        ):
            block.keep(block.most_important(int(units.sum())))
