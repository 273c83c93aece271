"""The default spam model: a small network weighs each comment's signals, and an encoder settles doubts."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from winnow_model.odds import sigmoid
from winnow_model.schema import Comment, Sensitivity, Verdict, Video
from winnow_model.spam.combiner import Combiner, Floats
from winnow_model.spam.measure import Featuriser
from winnow_model.spam.reasons import explain
from winnow_model.spam.second_stage import SecondStage, encode_doubtful
from winnow_model.text.spans import Indexes


@dataclass
class SectionModel:
    featuriser: Featuriser
    combiner: Combiner
    thresholds: dict[Sensitivity, float]
    second_stage: SecondStage | None = None

    def judge(
        self, comments: Sequence[Comment], wanted: int, video: Video, sensitivity: Sensitivity
    ) -> list[Verdict]:
        """Verdicts on the first `wanted` comments of a section."""
        section = self.featuriser.measure(comments, video)
        table = section.table(self.combiner.signals)
        margins = self.combiner.margins(table)
        verdicts = [Verdict(id=comment.id, spam=False, score=0.0) for comment in comments[:wanted]]

        def decide(combiner: Combiner, rows: Indexes, signals: Floats, margins: Floats) -> None:
            scores = sigmoid(margins).round(6)
            for row, score in zip(rows.tolist(), scores.tolist(), strict=True):
                verdicts[row].score = score
            flagged = scores > self.thresholds[sensitivity]
            for row, weights in zip(
                rows[flagged].tolist(), combiner.contributions(signals[flagged]), strict=True
            ):
                verdicts[row].spam = True
                verdicts[row].kind, verdicts[row].reasons = explain(weights, section, row)

        undecided = ~section.by_creator[:wanted]
        if stage := self.second_stage:
            doubtful = encode_doubtful(section, margins, stage.doubt, stage.encoder)
            if len(rows := np.flatnonzero(doubtful[:wanted])):
                signals = section.table(stage.combiner.signals)[rows]
                decide(stage.combiner, rows, signals, stage.combiner.margins(signals))
                undecided[rows] = False
        rows = np.flatnonzero(undecided)
        decide(self.combiner, rows, table[rows], margins[rows])
        return verdicts
