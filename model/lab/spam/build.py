"""The stages that build the shipped model. They learn from the train part, and set thresholds on the tune part."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import numpy as np
import torch

from lab.leakage import find_test_texts, refuse_test_texts
from lab.spam.brands import swap_brands
from lab.spam.combiner import fit_combiner
from lab.spam.fine_tuning import FineTuner, averaged
from lab.spam.lexicon import LexiconTrainer
from lab.spam.pretrained import Transformer, vocabulary
from lab.spam.synthetic import synthetic_sections
from lab.spam.written_files import all_lines
from winnow_model.odds import sigmoid
from winnow_model.spam.combiner import Combiner
from winnow_model.spam.measure import Featuriser
from winnow_model.spam.signals import FIRST_STAGE_SIGNALS
from winnow_model.text.folding import fold_all
from winnow_model.text.ngrams import name_bags, text_bags
from winnow_model.training.folds import deal_groups
from winnow_model.training.spam.heads import HeadTrainer
from winnow_model.training.spam.labelled import LabelledSection
from winnow_model.training.spam.out_of_fold import SignalTable, signal_table
from winnow_model.training.spam.samples import Sample, name_samples, text_samples

FOLDS = 4

Sections = Sequence[LabelledSection]


def training_sections(real: Sections, shared: Path, seed: int) -> list[LabelledSection]:
    """The real sections, less any test text and dealt into folds by video, and then the synthetic ones."""
    members = [member for section in real for member in section.members]
    videos = [section.video.id or number for number, section in enumerate(real) for _ in section.members]
    strata = [f"{section.source} {member.spam}" for section in real for member in section.members]
    for member, fold in zip(members, deal_groups(strata, videos, FOLDS, seed), strict=True):
        member.fold = fold
    refuse_test_texts([line.text for line in all_lines()], shared)
    sections = [*real, *synthetic_sections(real, FOLDS, seed)]
    members = [member for section in sections for member in section.members]
    for position in find_test_texts([member.comment.text for member in members], shared):
        members[position].spam = None
    return sections


def fit_featurisers(sections: Sections, random: Random) -> tuple[list[Featuriser], Featuriser]:
    """One without each fold, and one from them all."""
    lexicons = LexiconTrainer([section for section in sections if not section.synthetic])
    lexicon, samples = lexicons.fit(), list(text_samples(sections))
    # Each plug is learned under its own brand, which stays around for months, and under an invented one.
    samples += [
        sample._replace(string=swapped)
        for sample in samples
        if sample.targets[0] and (swapped := swap_brands(sample.string, lexicon, random)) != sample.string
    ]
    texts, names = HeadTrainer(samples, text_bags), HeadTrainer(name_samples(sections, random), name_bags)
    without = [
        Featuriser(texts.fit_without(fold), names.fit_without(fold), lexicons.fit(fold))
        for fold in range(FOLDS)
    ]
    return without, Featuriser(texts.fit(), names.fit(), lexicon)


def first_stage_table(sections: Sections, without: Sequence[Featuriser], random: Random) -> SignalTable:
    return signal_table(
        sections, lambda fold, *given: without[fold].measure(*given), list(FIRST_STAGE_SIGNALS), random
    )
