"""The default spam model: linear heads read text and name, and a small network weighs all the signals."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from winnow_model.errors import WinnowError
from winnow_model.model_file import ModelFile
from winnow_model.odds import sigmoid
from winnow_model.schema import Comment, Sensitivity, Verdict, Video
from winnow_model.spam import first_release
from winnow_model.spam.combiner import Combiner
from winnow_model.spam.heads import Heads
from winnow_model.spam.measure import measure
from winnow_model.spam.reasons import explain
from winnow_model.spam.signals import SIGNALS

RECIPE = "default"


@dataclass
class SectionModel:
    text_heads: Heads
    name_heads: Heads
    combiner: Combiner
    thresholds: dict[Sensitivity, float]

    def judge(
        self, comments: Sequence[Comment], wanted: int, video: Video, sensitivity: Sensitivity
    ) -> list[Verdict]:
        """Verdicts on the first `wanted` comments of a section."""
        section = measure(comments, video, self.text_heads, self.name_heads)
        table = section.table(self.combiner.signals)[:wanted]
        scores = sigmoid(self.combiner.margins(table)) * ~section.by_creator[:wanted]
        verdicts = [
            Verdict(id=comment.id, spam=False, score=score)
            for comment, score in zip(comments, scores.round(6).tolist(), strict=False)
        ]
        flagged = np.flatnonzero(scores > self.thresholds[sensitivity])
        for row, weights in zip(flagged.tolist(), self.combiner.contributions(table[flagged]), strict=True):
            verdict = verdicts[row]
            verdict.spam = True
            verdict.kind, verdict.reasons = explain(weights, section, row)
        return verdicts

    def to_file(self) -> ModelFile:
        parts = {"text_heads": self.text_heads, "name_heads": self.name_heads, "network": self.combiner}
        arrays = {
            f"{part}.{name}": array.astype(np.float16) if name == "weights" else array
            for part, fields in parts.items()
            for name, array in vars(fields).items()
            if isinstance(array, np.ndarray)
        }
        settings = {
            "thresholds": self.thresholds,
            "text_heads": list(self.text_heads.names),
            "name_heads": list(self.name_heads.names),
            "signals": list(self.combiner.signals),
        }
        return ModelFile("spam", RECIPE, settings, arrays)

    @classmethod
    def from_file(cls, file: ModelFile) -> Self:
        settings: dict[str, Any] = first_release.SETTINGS | file.settings
        if unknown := sorted(set(settings["signals"]) - set(SIGNALS)):
            raise WinnowError(f"This model needs signals that are unknown here: {unknown}. Update Winnow.")
        return cls(
            Heads(settings["text_heads"], **_arrays(file, "text_heads")),
            Heads(settings["name_heads"], **_arrays(file, "name_heads")),
            Combiner(settings["signals"], **_arrays(file, "network")),
            settings["thresholds"],
        )


def _arrays(file: ModelFile, part: str) -> dict[str, NDArray[np.float32]]:
    return {
        name.removeprefix(f"{part}."): array.astype(np.float32)
        for name, array in file.arrays.items()
        if name.startswith(f"{part}.")
    }
