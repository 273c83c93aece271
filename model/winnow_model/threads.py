"""Work on texts side by side. The networks release the interpreter's lock while they run."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from typing import Any, TypeVar

from winnow_model.cancellation import checkpoint

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_THREADS = min(os.cpu_count() or 1, 4)
_threads = ContextVar("threads", default=_MOST_THREADS)


def map_in_threads(work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    threads, results = _threads.get(), []
    pool = ThreadPoolExecutor(threads)
    try:
        for result in (pool.map if min(threads, len(items)) > 1 else map)(work, items):
            checkpoint()
            results.append(result)
    finally:
        pool.shutdown(cancel_futures=True)
    return results


def in_one_thread(work: Callable[..., Result], *arguments: Any) -> Result:
    """For a caller that shares out the cores itself."""
    token = _threads.set(1)
    try:
        return work(*arguments)
    finally:
        _threads.reset(token)
