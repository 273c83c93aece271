"""The two models that the server holds."""

import ctypes
import gc
import sys
import time
import weakref
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Lock, Thread
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from winnow_model.errors import WinnowError
from winnow_model.schema import Comment, Review
from winnow_model.spam import SpamJudge
from winnow_server.cpp_runtime import explain_missing_runtime

if TYPE_CHECKING:
    from winnow_model.reviews import ReviewAnalyser

IDLE_SECONDS = 8 * 60

Model = TypeVar("Model", SpamJudge, "ReviewAnalyser")


class Models:
    def __init__(self, spam_path: Path | str | None, sentiment_path: Path | str | None) -> None:
        self._spam = OnDemand(SpamJudge.load, spam_path)
        self._reviews = OnDemand(_load_reviews, sentiment_path)
        self._spam.get()

    @property
    def spam(self) -> SpamJudge:
        return self._spam.get()

    @property
    def reviews(self) -> "ReviewAnalyser":
        return self._reviews.get()

    def describe(self) -> dict[str, dict[str, Any]]:
        return {"spam": self._spam.describe(), "sentiment": self._reviews.describe()}

    def warm_up(self) -> None:
        """Pay for the imports and first runs in the background, so that no page has to."""

        def use_both() -> None:
            with suppress(WinnowError):  # The first request gets the same error, and can show it.
                self.reviews.analyse([Review(text="The sound is good, but the battery is weak.")])
                self.spam.judge([Comment(text="Thanks for the video.")])

        Thread(target=use_both, daemon=True).start()


class OnDemand(Generic[Model]):
    """A shipped model is loaded when it is needed, and let go when it has been idle.

    One that the user named is loaded at once, so that a wrong file stops the start, and is kept, since the
    file may change or move.
    """

    def __init__(self, load: Callable[[Path | str | None], Model], path: Path | str | None) -> None:
        self._load: Callable[[Path | str | None], Model] = load
        self._model: Model | None = load(path) if path else None
        self._last_description: dict[str, Any] = {}
        self._last_used = 0.0
        self._lock = Lock()

    def get(self) -> Model:
        with self._lock:
            self._last_used = time.monotonic()
            if self._model is None:
                with explain_missing_runtime():
                    self._model = self._load(None)
                Thread(target=_watch, args=[weakref.WeakMethod(self._release_if_idle)], daemon=True).start()
            return self._model

    def describe(self) -> dict[str, Any]:
        model = self._model
        return {"loaded": bool(model), **(model.describe() if model else self._last_description)}

    def _release_if_idle(self) -> float:
        """Returns the seconds that are left. A request under way keeps its own reference to the model."""
        with self._lock:
            left = self._last_used + IDLE_SECONDS - time.monotonic()
            if self._model and left <= 0:
                self._last_description, self._model = self._model.describe(), None
            return left


def _watch(release_if_idle: weakref.WeakMethod[Callable[[], float]]) -> None:
    """Sleeps until the model could be idle. The weak reference lets an app be discarded meanwhile."""
    while (release := release_if_idle()) and (seconds := release()) > 0:
        del release
        time.sleep(seconds)
    _return_free_memory()


def _return_free_memory() -> None:
    was_frozen = gc.get_freeze_count()  # `winnow serve` freezes what it has at the start, a model included.
    gc.unfreeze()
    gc.collect()
    if was_frozen:
        gc.freeze()
    # glibc keeps freed memory for later unless it is asked.
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
        libc.malloc_trim(0)


def _load_reviews(path: Path | str | None) -> "ReviewAnalyser":
    from winnow_model.reviews import ReviewAnalyser  # Slow to import, and comments need not wait for it.

    return ReviewAnalyser.load(path)
