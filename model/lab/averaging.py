"""Networks that were tuned from one start stay close enough for the mean of their weights to work."""

from torch import nn


def average_into(network: nn.Module, other: nn.Module) -> None:
    theirs = other.state_dict()
    network.load_state_dict({name: (own + theirs[name]) / 2 for name, own in network.state_dict().items()})
