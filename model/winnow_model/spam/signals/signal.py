"""What a family of signals says about each of its members."""

from typing import Any, NamedTuple

from numpy.typing import NDArray

Columns = dict[str, NDArray[Any]]  # By a signal's name, its value for each comment.


class Signal(NamedTuple):
    """`reason` is the code shown when it drives a verdict. More of it may only push in its `direction`."""

    reason: str | None
    direction: int = 1


# Neither suspicious nor reassuring in itself, but it changes what other signals mean.
BACKGROUND = Signal(None, 0)
