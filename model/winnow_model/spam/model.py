"""The default spam model: linear models read text and name, and a small network weighs them with the rest."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, get_args

import numpy as np

from winnow_model.model_file import ModelFile
from winnow_model.schema import Comment, Kind, Sensitivity, Verdict, Video
from winnow_model.spam import reasons
from winnow_model.spam.folding import fold_all
from winnow_model.spam.network import Network
from winnow_model.spam.ngrams import name_bags, text_bags
from winnow_model.spam.signals import Evidence, gather, sigmoid
from winnow_model.spam.wording import Heads, name_of, words_of

RECIPE = "default"
KINDS: tuple[Kind, ...] = get_args(Kind)

_PARTS = {
    "text_heads": Heads,
    "name_heads": Heads,
    "text_kinds": Heads,
    "name_kinds": Heads,
    "network": Network,
}


@dataclass
class SectionModel:
    text_heads: Heads
    name_heads: Heads
    text_kinds: Heads
    name_kinds: Heads
    network: Network
    thresholds: dict[Sensitivity, float]

    def to_file(self, **settings: object) -> ModelFile:
        arrays = {
            f"{part}.{name}": array.astype(np.float16) if name == "weights" else array
            for part in _PARTS
            for name, array in vars(getattr(self, part)).items()
        }
        return ModelFile("spam", RECIPE, {"thresholds": self.thresholds, **settings}, arrays)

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
        flagged = np.flatnonzero(scores > self.thresholds[sensitivity]).tolist()
        for start in range(0, len(flagged), 500):
            self._flag(flagged[start : start + 500], verdicts, section, video, evidence)
        return verdicts

    def _flag(
        self,
        rows: list[int],
        verdicts: list[Verdict],
        section: Sequence[Comment],
        video: Video,
        evidence: Evidence,
    ) -> None:
        table = evidence.table[rows]
        all_codes = reasons.driving_codes(self.network.contributions(table, reasons.GROUPS))
        texts = text_bags(fold_all([words_of(section[row], video) for row in rows]))
        names = name_bags(fold_all([name_of(section[row]) for row in rows]))
        by_text = self.text_kinds.score(texts).argmax(axis=1).tolist()
        by_name = self.name_kinds.score(names).argmax(axis=1).tolist()
        for row, codes, text_kind, name_kind in zip(rows, all_codes, by_text, by_name, strict=True):
            verdict = verdicts[row]
            original = section[evidence.originals.get(row, row)]
            verdict.spam = True
            verdict.kind = reasons.choose_kind(codes, KINDS[text_kind], KINDS[name_kind])
            verdict.reasons = reasons.explain(codes, KINDS[text_kind], original.author)


def load_model(file: ModelFile) -> SectionModel:
    parts: dict[str, dict[str, Any]] = {part: {} for part in _PARTS}
    for key, array in file.arrays.items():
        part, name = key.split(".")
        parts[part][name] = array.astype(np.float32) if array.dtype == np.float16 else array
    built = {part: _PARTS[part](**arrays) for part, arrays in parts.items()}
    return SectionModel(**built, thresholds=file.settings["thresholds"])
