"""The stored corrections, kept ready in memory and in step with the file."""

import logging
from collections.abc import Sequence
from threading import Lock
from typing import Any

from winnow_model.errors import WinnowError
from winnow_model.schema import Comment, Verdict, Video
from winnow_server.corrections.correction import Correction, Key
from winnow_server.corrections.database import Database
from winnow_server.corrections.index import Index
from winnow_server.corrections.reach import apply_corrections
from winnow_server.locations import data_folder

logger = logging.getLogger(__name__)


class Corrections:
    """Safe across threads and processes. Trouble with the file raises WinnowError, but stops no verdict."""

    def __init__(self) -> None:
        self.path = data_folder() / "corrections.sqlite3"
        self._database = Database(self.path)
        self._lock = Lock()
        self._index = Index()
        self._revision: object = None
        self._problem: str | None = None

    def apply(
        self, comments: Sequence[Comment], verdicts: list[Verdict], video: Video | None = None
    ) -> list[Verdict]:
        """The model's `verdicts` on `comments`, overruled where the user has spoken."""
        count, _ = self.state()
        return apply_corrections(self._index, comments, verdicts, video or Video()) if count else verdicts

    def state(self) -> tuple[int, str | None]:
        """How many corrections are in force, and what is wrong with the file, if anything."""
        with self._lock:
            try:
                self._catch_up()
                self._problem = None
            except WinnowError as error:
                if self._problem is None:
                    logger.warning("%s Comments are still judged.", error)
                self._problem = str(error)
            return len(self._index), self._problem

    def record(self, *corrections: Correction) -> None:
        """Store all or none. One from before an edit stays, since it is still right about its own text."""
        with self._lock:
            self._catch_up()
            outdated = [
                earlier.key
                for correction in corrections
                for earlier in self._index.own(correction.key)
                if earlier.comment.text == correction.comment.text
            ]
            self._replace(outdated, corrections)

    def undo(self, comment: Comment, video: Video | None) -> None:
        with self._lock:
            self._catch_up()
            while own := self._index.own(Key.of(comment, video)):
                self._replace([correction.key for correction in own], ())

    def rows(self) -> list[dict[str, Any]]:
        """Labelled comment rows for training, oldest first."""
        with self._lock:
            return [correction.as_row() for correction in self._database.read()]

    def erase(self) -> int | None:
        """Delete all corrections for good. Returns how many there were, unless their file was damaged."""
        with self._lock:
            count = self._database.erase()
            self._index = Index()
            return count

    def _replace(self, outdated: Sequence[Key], new: Sequence[Correction]) -> None:
        self._database.replace(outdated, new)
        self._index.add(*new)  # First, so that no verdict finds neither.
        for key in set(outdated).difference(correction.key for correction in new):
            self._index.remove(key)

    def _catch_up(self) -> None:
        revision = self._database.revision()
        if revision != self._revision:
            self._index = Index(self._database.read())
            self._revision = revision
