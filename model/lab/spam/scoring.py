"""Score labelled sections with a finished model."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from winnow_model.spam.model import SectionModel
from winnow_model.training.spam.labelled import LabelledComment, LabelledSection


class Scored(NamedTuple):
    member: LabelledComment
    section: LabelledSection
    score: float


def score_sections(model: SectionModel, sections: Sequence[LabelledSection]) -> Iterator[Scored]:
    never_flagging = replace(model, thresholds={"low": 1})  # Reasons are not needed.
    for section in sections:
        verdicts = never_flagging.judge(section.comments, len(section.members), section.video, "low")
        for member, verdict in zip(section.members, verdicts, strict=True):
            if member.spam is not None:
                yield Scored(member, section, verdict.score)
