"""Remember what was worked out for recent texts, so that "load more" costs only the new reviews."""

import threading
from collections import OrderedDict
from typing import Generic, TypeVar

Value = TypeVar("Value")

# What an entry takes beside its text, counted in characters.
ENTRY_SIZE = 200


class TextCache(Generic[Value]):
    """The least recently used texts leave first. Safe to share between threads."""

    def __init__(self, characters: int) -> None:
        self._room = characters
        self._values: OrderedDict[str, Value] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, text: str) -> Value | None:
        with self._lock:
            if text in self._values:
                self._values.move_to_end(text)
            return self._values.get(text)

    def put(self, text: str, value: Value) -> None:
        with self._lock:
            self._room -= 0 if text in self._values else len(text) + ENTRY_SIZE
            self._values[text] = value
            while self._room < 0:
                self._room += len(self._values.popitem(last=False)[0]) + ENTRY_SIZE
