"""The stages that build the shipped model: learn on the train part, then set thresholds on the tune part."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

import numpy as np

from lab.leakage import find_test_texts, refuse_test_texts
from lab.spam.combiner import fit_combiner
from lab.spam.scoring import score_sections
from lab.spam.synthetic import synthetic_sections
from winnow_model.spam.measure import measure
from winnow_model.spam.model import SectionModel
from winnow_model.spam.signals import SIGNALS
from winnow_model.text.ngrams import name_bags, text_bags
from winnow_model.training.folds import deal_groups
from winnow_model.training.spam.fit import FALSE_ALARMS
from winnow_model.training.spam.heads import HeadTrainer
from winnow_model.training.spam.labelled import LabelledSection
from winnow_model.training.spam.out_of_fold import signal_table
from winnow_model.training.spam.samples import name_samples, text_samples

FOLDS = 4


def build(
    train: Sequence[LabelledSection], tune: Sequence[LabelledSection], shared: Path, seed: int = 0
) -> SectionModel:
    random = Random(seed)
    sections = training_sections(train, shared, seed)
    texts = HeadTrainer(text_samples(sections), text_bags)
    names = HeadTrainer(name_samples(sections, random), name_bags)
    heads = [(texts.fit_without(fold), names.fit_without(fold)) for fold in range(FOLDS)]
    table = signal_table(sections, lambda fold, *given: measure(*given, *heads[fold]), list(SIGNALS), random)
    model = SectionModel(texts.fit(), names.fit(), fit_combiner(table, seed), dict.fromkeys(FALSE_ALARMS, 1))
    real = [each.score for each in score_sections(model, tune) if not each.member.spam]
    model.thresholds = {level: float(np.quantile(real, 1 - rate)) for level, rate in FALSE_ALARMS.items()}
    return model


def training_sections(real: Sequence[LabelledSection], shared: Path, seed: int) -> list[LabelledSection]:
    """The real sections, less any test text and dealt into folds by video, and then the synthetic ones."""
    members = [member for section in real for member in section.members]
    videos = [section.video.id or number for number, section in enumerate(real) for _ in section.members]
    strata = [f"{section.source} {member.spam}" for section in real for member in section.members]
    for member, fold in zip(members, deal_groups(strata, videos, FOLDS, seed), strict=True):
        member.fold = fold
    for position in find_test_texts([member.comment.text for member in members], shared):
        members[position].spam = None
    synthetic = list(synthetic_sections(real, FOLDS, seed))
    refuse_test_texts([comment.text for section in synthetic for comment in section.comments], shared)
    return [*real, *synthetic]
