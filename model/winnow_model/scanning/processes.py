"""Share tasks between this process and others on this machine, which end when it does."""

import os
import signal
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from threading import Thread
from typing import Any

from joblib.externals import loky

from winnow_model.scanning.shared_model import Result, SharedModel, Submit, Task, Work

_QUEUED = 3  # Tasks for each worker, so that none runs dry while this process is busy with one.
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1")

_own_model: SharedModel  # In a worker.


@contextmanager
def local_processes(
    work: Work[Task, Result], model: SharedModel, count: int
) -> Iterator[Submit[Task, Result]]:
    """This process is one of the `count`: it takes a task whenever the others have enough."""
    context = loky.backend.get_context("loky")  # Unlike the standard one, it does not run the user's script.
    watched, held = context.Pipe(duplex=False)
    # As an argument, the model would make this process wait until each worker has started.
    models = context.Queue()
    models.cancel_join_thread()
    for _ in range(count - 1):
        models.put(model)
    pool = loky.ProcessPoolExecutor(
        count - 1, context=context, initializer=_start, initargs=(models, watched), env=_ONE_THREAD
    )
    sent: list[Future[Result]] = []

    def submit(task: Task) -> Future[Result]:
        sent[:] = [future for future in sent if not future.done()]
        if len(sent) < _QUEUED * (count - 1):
            sent.append(pool.submit(_run, work, task))
            return sent[-1]
        done = Future[Result]()
        done.set_result(work(model, task))
        return done

    with watched, held:
        try:
            yield submit
        finally:
            pool.shutdown(kill_workers=True)
            models.close()


def _start(models: Any, watched: Connection) -> None:
    global _own_model
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the main process to answer.
    Thread(target=_end_with_parent, args=(watched,), daemon=True).start()
    _own_model = models.get()


def _end_with_parent(watched: Connection) -> None:
    """The system closes the pipe's other end however the parent dies."""
    with suppress(EOFError, OSError):
        watched.recv()
    os._exit(1)


def _run(work: Work[Task, Result], task: Task) -> Result:
    return work(_own_model, task)
