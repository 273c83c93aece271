"""The default spam model: a small network weighs every comment's signals, and an encoder helps where in doubt."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from winnow_model.odds import sigmoid
from winnow_model.schema import Comment, Sensitivity, Verdict, Video
from winnow_model.spam.combiner import Combiner
from winnow_model.spam.measure import Featuriser
from winnow_model.spam.reasons import explain
from winnow_model.spam.second_stage import SecondStage, encode_doubtful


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
        decided = [(self.combiner, np.arange(wanted), table)]
        if stage := self.second_stage:
            rows = encode_doubtful(section, margins, stage.doubt, stage.encoder)
            if len(rows := rows[rows < wanted]):
                table = section.table(stage.combiner.signals)
                margins[rows] = stage.combiner.margins(table[rows])
                decided = [
                    (self.combiner, np.setdiff1d(decided[0][1], rows), decided[0][2]),
                    (stage.combiner, rows, table),
                ]
        scores = sigmoid(margins[:wanted]) * ~section.by_creator[:wanted]
        verdicts = [
            Verdict(id=comment.id, spam=False, score=score)
            for comment, score in zip(comments, scores.round(6).tolist(), strict=False)
        ]
        for combiner, rows, table in decided:
            flagged = rows[scores[rows] > self.thresholds[sensitivity]]
            for row, weights in zip(flagged.tolist(), combiner.contributions(table[flagged]), strict=True):
                verdicts[row].spam = True
                verdicts[row].kind, verdicts[row].reasons = explain(weights, section, row)
        return verdicts
