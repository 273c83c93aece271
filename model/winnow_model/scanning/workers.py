"""Run tasks in this process, on every core, or on a Dask cluster. The results are the same."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from typing import Any

import joblib

from winnow_model.errors import WinnowError
from winnow_model.extras import import_extra
from winnow_model.model_file import ModelFile
from winnow_model.scanning.processes import local_processes
from winnow_model.scanning.shared_model import Result, SharedModel, Submit, Task, Work
from winnow_model.threads import in_one_thread

_CONNECT_SECONDS = 10
_TASKS_AHEAD = 16  # For each process. Results that wait for an earlier one must not pile up.


@dataclass(frozen=True)
class Workers:
    """`jobs` caps the processes on this machine. `dask` is the address of a scheduler to use instead."""

    jobs: int | None = None
    dask: str | None = None

    @property
    def most_processes(self) -> int:
        return self.jobs or int(joblib.cpu_count())

    def map(
        self, work: Work[Task, Result], model: ModelFile, tasks: Iterable[Task], worthwhile: int
    ) -> Iterator[tuple[Task, Result]]:
        """Each task with its result, in order. `worthwhile` is how many processes would repay starting."""
        shared, count = SharedModel(model), min(self.most_processes, worthwhile)
        if self.dask or count > 1 or self.most_processes == 1:
            work = partial(in_one_thread, work)
        if self.dask:
            with _connect(self.dask) as client:
                sent = client.scatter(shared, broadcast=True, hash=False)
                submit = partial(client.submit, work, sent, pure=False)
                yield from _in_order(submit, tasks, sum(client.nthreads().values()))
        elif count > 1:
            with local_processes(work, shared, count) as submit_locally:
                yield from _in_order(submit_locally, tasks, count)
        else:
            yield from ((task, work(shared, task)) for task in tasks)


def _in_order(
    submit: Submit[Task, Result], tasks: Iterable[Task], count: int
) -> Iterator[tuple[Task, Result]]:
    pending: deque[tuple[Task, Future[Result]]] = deque()
    for task in tasks:
        pending.append((task, submit(task)))
        while pending and (pending[0][1].done() or len(pending) > _TASKS_AHEAD * count):
            oldest, future = pending.popleft()
            yield oldest, future.result()
    yield from ((task, future.result()) for task, future in pending)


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
