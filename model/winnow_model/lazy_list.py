"""A list whose items are made when they are asked for, so that a long one need not fit in memory."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, TypeVar

Item = TypeVar("Item")

_KEPT = 5000  # As many as a request may hold, so that the server makes none twice.


class LazyList(Sequence[Item]):
    def __init__(self, make: Callable[[int], Item], keys: Sequence[int]) -> None:
        self._make, self._keys = lru_cache(_KEPT)(make), keys

    def __len__(self) -> int:
        return len(self._keys)

    def __iter__(self) -> Iterator[Item]:
        return map(self._make, self._keys)

    def __getitem__(self, index: Any) -> Any:
        return self._make(self._keys[index])
