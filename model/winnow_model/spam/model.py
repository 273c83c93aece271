"""The default spam model: linear models read text and name, and a small network weighs all the signals."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from winnow_model.model_file import ModelFile
from winnow_model.odds import sigmoid
from winnow_model.schema import Comment, Sensitivity, Verdict, Video
from winnow_model.spam.network import Network
from winnow_model.spam.reasons import GROUPS, explain
from winnow_model.spam.signals import gather
from winnow_model.spam.wording import Heads

RECIPE = "default"

_PARTS = {"text_heads": Heads, "name_heads": Heads, "network": Network}


@dataclass
class SectionModel:
    text_heads: Heads
    name_heads: Heads
    network: Network
    thresholds: dict[Sensitivity, float]

    def judge(
        self, section: Sequence[Comment], wanted: int, video: Video, sensitivity: Sensitivity
    ) -> list[Verdict]:
        """Verdicts on the first `wanted` comments of the section."""
        evidence = gather(section, video, self.text_heads, self.name_heads)
        scores = sigmoid(self.network.margins(evidence.table[:wanted])) * ~evidence.by_creator[:wanted]
        verdicts = [
            Verdict(id=comment.id, spam=False, score=score)
            for comment, score in zip(section, scores.round(6).tolist(), strict=False)
        ]
        flagged = np.flatnonzero(scores > self.thresholds[sensitivity])
        if not len(flagged):
            return verdicts
        contributions = self.network.contributions(evidence.table[flagged], GROUPS)
        for row, weights in zip(flagged.tolist(), contributions.tolist(), strict=True):
            verdict = verdicts[row]
            verdict.spam = True
            copied = section[evidence.originals.get(row, row)]
            verdict.kind, verdict.reasons = explain(weights, *evidence.kinds(row), copied.author)
        return verdicts

    def to_file(self) -> ModelFile:
        arrays = {
            f"{part}.{name}": array.astype(np.float16) if name == "weights" else array
            for part in _PARTS
            for name, array in vars(getattr(self, part)).items()
        }
        return ModelFile("spam", RECIPE, {"thresholds": self.thresholds}, arrays)


def load_model(file: ModelFile) -> SectionModel:
    parts: dict[str, dict[str, Any]] = {part: {} for part in _PARTS}
    for key, array in file.arrays.items():
        part, name = key.split(".")
        parts[part][name] = array.astype(np.float32)
    built = {part: _PARTS[part](**arrays) for part, arrays in parts.items()}
    return SectionModel(**built, thresholds=file.settings["thresholds"])
