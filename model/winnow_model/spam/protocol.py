"""What the judge asks of a model, whichever recipe made it."""

from collections.abc import Sequence
from typing import Protocol

from winnow_model.schema import Comment, Sensitivity, Verdict, Video


class SpamModel(Protocol):
    def judge(
        self, comments: Sequence[Comment], wanted: int, video: Video, sensitivity: Sensitivity, /
    ) -> list[Verdict]:
        """Verdicts on the first `wanted` comments of a section."""
