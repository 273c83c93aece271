"""Turn the networks' margins into chances, and set the thresholds, on ordinary pages of the tune part."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.special import expit, logit
from sklearn.linear_model import LogisticRegression

from lab.spam.corpus import ORDINARY
from lab.spam.scoring import score_sections
from winnow_model.schema import Sensitivity
from winnow_model.spam.combiner import Combiner
from winnow_model.spam.model import SectionModel
from winnow_model.training.spam.labelled import LabelledSection

# The share of real comments that each sensitivity may flag, with room for pages that are harder.
FALSE_ALARMS: dict[Sensitivity, float] = {"low": 0.00012, "normal": 0.0005, "high": 0.004}
SPAM_SHARE = 0.02  # Of an ordinary page's comments. Scores are chances on such a page.


def calibrate(model: SectionModel, tune: Sequence[LabelledSection]) -> SectionModel:
    """Platt scaling, with one line for both stages so that the order of the scores stays as it is."""
    ordinary = [section for section in tune if section.source in ORDINARY]
    scored = [each for each in score_sections(model, ordinary) if each.member.weight]
    margins = logit(np.clip([each.score for each in scored], 1e-6, 1 - 1e-6))
    spam = np.array([each.member.spam for each in scored])
    weights = np.where(spam, SPAM_SHARE / spam.mean(), (1 - SPAM_SHARE) / (1 - spam.mean()))
    line = LogisticRegression().fit(margins[:, None], spam, weights)
    slope, offset = line.coef_.item(), line.intercept_.item()

    def scaled(combiner: Combiner) -> Combiner:
        return replace(
            combiner,
            output_weights=combiner.output_weights * slope,
            output_bias=combiner.output_bias * slope + offset,
        )

    real = expit(margins[~spam] * slope + offset)
    thresholds = {level: float(np.quantile(real, 1 - rate)) for level, rate in FALSE_ALARMS.items()}
    if stage := model.second_stage:
        low, high = (bound * slope + offset for bound in stage.doubt)
        stage = replace(stage, combiner=scaled(stage.combiner), doubt=(low, high))
    return SectionModel(model.featuriser, scaled(model.combiner), thresholds, stage)
