"""The stages that build the shipped model: all learn from the train part, and the last uses the tune part."""

import logging
import pickle
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import TypeVar

import numpy as np

from lab.averaging import average_into
from lab.spam.calibration import calibrate
from lab.spam.combiner import fit_combiner
from lab.spam.encoder_samples import encoder_samples
from lab.spam.fine_tuning import FineTuner
from lab.spam.first_stage import Sections, fit_featurisers, training_sections
from lab.spam.pretrained import LAYERS, Transformer, vocabulary
from winnow_model.atomic import replacing
from winnow_model.schema import Comment, Video
from winnow_model.spam.combiner import Combiner
from winnow_model.spam.encoder import Encoder
from winnow_model.spam.model import SectionModel
from winnow_model.spam.second_stage import Bounds, SecondStage, encode_doubtful
from winnow_model.spam.section import Section
from winnow_model.spam.signals import FIRST_STAGE_SIGNALS, SIGNALS
from winnow_model.training.spam.out_of_fold import SignalTable, signal_table
from winnow_model.training.spam.samples import Sample, text_samples

Result = TypeVar("Result")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Plan:
    layers: int = LAYERS
    half_steps: int = 2400
    last_steps: int = 2400
    learning_rate: float = 1.2e-4
    doubtful_share: float = 0.1  # Of an ordinary page's real comments, which the encoder then reads.
    certain_margin: float = 6.0
    seed: int = 0


class Builder:
    """Each stage's result is kept in `checkpoints`, and a stage whose file is there is not run again."""

    def __init__(self, train: Sections, shared: Path, checkpoints: Path, plan: Plan) -> None:
        self._plan, self._checkpoints = plan, checkpoints
        self._sections = self._stage("sections", lambda _: training_sections(train, shared, plan.seed))
        self._without, self._featuriser = self._stage(
            "heads", lambda random: fit_featurisers(self._sections, random)
        )

    def build(self, tune: Sections) -> SectionModel:
        first_table = self._stage("first-table", self._first_table)
        first = fit_combiner(first_table, self._plan.seed)
        ordinary = first_table.values[(first_table.sources == "pages") & ~first_table.spam]
        doubt = (
            float(np.quantile(first.margins(ordinary), 1 - self._plan.doubtful_share)),
            self._plan.certain_margin,
        )
        second_table = self._stage("second-table", lambda random: self._second_table(first, doubt, random))
        stage = SecondStage(self._export(self.whole()), fit_combiner(second_table, self._plan.seed), doubt)
        return calibrate(SectionModel(self._featuriser, first, {}, stage), tune)

    def half(self, half: int) -> Transformer:
        """The encoder that learns from the even folds, or from the odd ones."""

        def train(random: Random) -> Transformer:
            samples = [sample for sample in self._samples() if sample.fold % 2 == half]
            network = Transformer(self._plan.layers)
            self._tuner(random).train(network, samples, self._plan.half_steps, self._plan.learning_rate)
            return network

        return self._stage(f"encoder-half-{half}", train)

    def whole(self) -> Transformer:
        def train(random: Random) -> Transformer:
            network = self.half(0)
            average_into(network, self.half(1))
            self._tuner(random).train(
                network, self._samples(), self._plan.last_steps, self._plan.learning_rate / 2
            )
            return network

        return self._stage("encoder", train)

    def _first_table(self, random: Random) -> SignalTable:
        def measure(fold: int, comments: Sequence[Comment], video: Video) -> Section:
            return self._without[fold].measure(comments, video)

        return signal_table(self._sections, measure, list(FIRST_STAGE_SIGNALS), random)

    def _second_table(self, first: Combiner, doubt: Bounds, random: Random) -> SignalTable:
        encoders = [self._export(self.half(half)) for half in (1, 0)]

        def measure(fold: int, comments: Sequence[Comment], video: Video) -> Section:
            section = self._without[fold].measure(comments, video)
            margins = first.margins(section.table(first.signals))
            section.columns["doubtful"] = encode_doubtful(section, margins, doubt, encoders[fold % 2])
            return section

        return signal_table(self._sections, measure, list(SIGNALS), random, only="doubtful")

    def _samples(self) -> list[Sample]:
        return self._stage(
            "encoder-samples", lambda _: encoder_samples(list(text_samples(self._sections)), self._without)
        )

    def _tuner(self, random: Random) -> FineTuner:
        return FineTuner(vocabulary(), self._featuriser.lexicon, random)

    def _export(self, network: Transformer) -> Encoder:
        return self._tuner(Random()).export(network)

    def _stage(self, name: str, run: Callable[[Random], Result]) -> Result:
        path = self._checkpoints / f"{name}.pickle"
        if not path.exists():
            log.info("stage %s", name)
            result = run(Random(f"{self._plan.seed} {name}"))
            with replacing(path) as draft:
                draft.write_bytes(pickle.dumps(result))
        loaded: Result = pickle.loads(path.read_bytes())
        return loaded
