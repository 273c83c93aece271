"""Run jobs in this process, on every core, or on a Dask cluster. The results are the same."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, TypeVar
from uuid import uuid4

import joblib

from winnow_model.errors import WinnowError
from winnow_model.extras import import_extra
from winnow_model.model_file import ModelFile

Engine = TypeVar("Engine")
Task = TypeVar("Task")
Result = TypeVar("Result")

_CONNECT_SECONDS = 10
_ROUND = 8  # Tasks for each worker.
_built: dict[str, Any] = {}


@dataclass(frozen=True, eq=False)
class Parcel:
    """A model on its way to the workers, who may not see its file. Each of them builds it once."""

    file: ModelFile
    key: str = field(default_factory=lambda: uuid4().hex)

    def built(self, build: Callable[[ModelFile], Engine]) -> Engine:
        engine: Engine = _built.get(self.key) or build(self.file)
        if self.key not in _built:
            _built.clear()
            _built[self.key] = engine
        return engine


@dataclass(frozen=True)
class Workers:
    """`jobs` caps the processes on this machine. `dask` is the address of a scheduler to use instead."""

    jobs: int | None = None
    dask: str | None = None

    def map(
        self, work: Callable[[Parcel, Task], Result], model: ModelFile, tasks: Iterator[Task], worthwhile: int
    ) -> Iterator[tuple[Task, Result]]:
        """Each task with its result, in order. `worthwhile` is how many processes would repay starting."""
        parcel = Parcel(model)
        with self._backend(parcel, worthwhile), joblib.Parallel(return_as="generator", batch_size=1) as run:
            # Left to itself joblib runs ahead without limit, so rounds keep unread results from piling up.
            while batch := list(islice(tasks, _ROUND * joblib.effective_n_jobs(None))):
                yield from zip(batch, run(joblib.delayed(work)(parcel, task) for task in batch), strict=True)

    @contextmanager
    def _backend(self, parcel: Parcel, worthwhile: int) -> Iterator[None]:
        with ExitStack() as stack:
            if self.dask:
                stack.enter_context(_connect(self.dask))
                stack.enter_context(joblib.parallel_config("dask", n_jobs=-1, scatter=[parcel]))
            else:
                count = max(min(self.jobs or joblib.cpu_count(), worthwhile), 1)
                stack.enter_context(joblib.parallel_config("loky", n_jobs=count, inner_max_num_threads=1))
            yield


def _connect(address: str) -> Any:
    distributed = import_extra("distributed", "dask")
    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise WinnowError(f"Cannot reach a Dask scheduler at {address}: {error}.") from error
    if not client.nthreads():
        client.close()
        raise WinnowError(f"The Dask cluster at {address} has no workers.")
    return client
