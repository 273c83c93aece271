"""Prepare the training sections, and fit what the first stage reads them with."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from lab.leakage import find_test_texts, refuse_test_texts
from lab.spam.brands import swap_brands
from lab.spam.lexicon import LexiconTrainer
from lab.spam.synthetic import synthetic_sections
from lab.spam.written_files import all_lines
from winnow_model.spam.measure import Featuriser
from winnow_model.text.ngrams import name_bags, text_bags
from winnow_model.training.folds import deal_groups
from winnow_model.training.spam.heads import HeadTrainer
from winnow_model.training.spam.labelled import LabelledSection
from winnow_model.training.spam.samples import name_samples, text_samples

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
