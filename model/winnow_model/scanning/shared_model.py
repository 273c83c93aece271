"""A model as the workers get it, and the shape of their work."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any, TypeVar
from uuid import uuid4

from winnow_model.model_file import ModelFile

Engine = TypeVar("Engine")
Task = TypeVar("Task")
Result = TypeVar("Result")

_built: dict[str, Any] = {}


@dataclass(frozen=True, eq=False)
class SharedModel:
    """Sent whole, since a worker may not see its file. Each process builds it once."""

    file: ModelFile
    key: str = field(default_factory=lambda: uuid4().hex)

    def built(self, build: Callable[[ModelFile], Engine]) -> Engine:
        engine: Engine = _built.get(self.key) or build(self.file)
        if self.key not in _built:
            _built.clear()
            _built[self.key] = engine
        return engine


Work = Callable[[SharedModel, Task], Result]
Submit = Callable[[Task], Future[Result]]
