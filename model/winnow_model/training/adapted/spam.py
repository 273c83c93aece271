"""Learn which rare n-grams mark the user's spam, and how strong a resemblance must be to count."""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, hstack
from scipy.special import logit

from winnow_model.adapted.file import adapted
from winnow_model.files import CommentRow
from winnow_model.model_file import ModelFile
from winnow_model.scanning import scan_comments
from winnow_model.scanning.comments import completed
from winnow_model.schema import KINDS, Sensitivity
from winnow_model.spam.adapted import BASE_SENSITIVITY, SpamAdjustment, comment_bags, texts_and_names
from winnow_model.text.ngrams import BUCKETS
from winnow_model.training.adapted.limits import dead_zone, fitted_thresholds
from winnow_model.training.adapted.offset import Floats, features_of, fit_on_offsets, rarity
from winnow_model.training.guesses import Guess, spam_guess

_SPREAD, _NAME_SPREAD = 7.0, 2.0
_COMMON = 0.01
_HAM_WEIGHT = 3.0
# Margins are log-odds above the threshold. Training sees them within these ranges, so that no row weighs
# too much, and so that spam teaches its words even where only its neighbours gave it away.
_SPAM_OFFSETS, _HAM_OFFSETS = (-10.0, -3.0), (-8.0, 3.0)
# The next comment of a campaign shares only part of the labelled ones' n-grams.
_GAIN = 2.0
_FOLDS = 3


class SpamAdapter:
    def __init__(self, rows: Sequence[CommentRow], base: ModelFile) -> None:
        self._base = base
        scanned = list(scan_comments(rows, base, sensitivity=BASE_SENSITIVITY))
        self._rows, self._verdicts = [row for row, _ in scanned], [verdict for _, verdict in scanned]
        self._pairs = _texts_and_names(rows)

    def fit(self, positions: Sequence[int]) -> ModelFile:
        positions = self._labelled(positions)
        if not positions:
            return self._base
        pairs = [self._pairs[at] for at in positions]
        features = hstack(list(map(features_of, comment_bags(pairs))), format="csr")
        buckets = np.unique(features.indices)
        features = features[:, buckets]
        spam = np.array([self._rows[at].label == "spam" for at in positions])
        scores = np.array([self._verdicts[at].score for at in positions]).clip(1e-6, 1 - 1e-6)
        thresholds = fitted_thresholds(self._base.settings["thresholds"], scores, spam)
        margins = logit(scores) - logit(thresholds["normal"])
        spreads = rarity(buckets, _COMMON) * np.where(buckets < BUCKETS, _SPREAD, _NAME_SPREAD)

        folds = np.array([crc32(text.encode(errors="replace")) % _FOLDS for text, _ in pairs])
        unseen = np.zeros(len(pairs))
        for held in folds == np.arange(_FOLDS)[:, None]:
            unseen[held] = features[held] @ _weights(features[~held], spam[~held], margins[~held], spreads)
        kinds = np.array([self._kind(at) for at in positions])[:, None] == np.array(KINDS)
        arrays = {
            "buckets": buckets,
            "weights": _weights(features, spam, margins, spreads).astype(np.float32),
            "kinds": (features[spam].T @ kinds[spam]).argmax(1).astype(np.uint8),
            "dead_zone": dead_zone(unseen, spam, margins),
        }
        return adapted(self._base, arrays, thresholds=thresholds)

    def guess(self, model: ModelFile, positions: Sequence[int], sensitivity: Sensitivity) -> list[Guess]:
        positions = self._labelled(positions)
        verdicts = [self._verdicts[at] for at in positions]
        if positions and model is not self._base:
            verdicts = SpamAdjustment(model).apply(
                verdicts, [self._pairs[at] for at in positions], sensitivity
            )
        threshold = model.settings["thresholds"][sensitivity]
        return [
            spam_guess(self._rows[at], verdict.score > threshold, verdict.score)
            for at, verdict in zip(positions, verdicts, strict=True)
        ]

    def _labelled(self, positions: Sequence[int]) -> list[int]:
        return [at for at in positions if self._rows[at].label and not self._rows[at].is_repeat]

    def _kind(self, position: int) -> str:
        """Spam of no stated kind takes the one that the base gives it, or else the broadest."""
        stated = self._rows[position].kind
        return stated if stated in KINDS else self._verdicts[position].kind or "promotion"


def _texts_and_names(rows: Sequence[CommentRow]) -> dict[int, tuple[str, str]]:
    """By position. They are read a section at a time, as when they are judged."""
    sections = defaultdict(list)
    for position, row in enumerate(rows):
        sections[row.section].append(position)
    pairs: dict[int, tuple[str, str]] = {}
    for own in sections.values():
        video = reduce(completed, (rows[at].video for at in own))
        pairs.update(zip(own, texts_and_names([rows[at].comment for at in own], video), strict=True))
    return pairs


def _weights(features: csr_matrix, spam: NDArray[np.bool_], margins: Floats, spreads: Floats) -> Floats:
    """An n-gram that recurs in spam, such as a brand, may weigh more than one that stands there once."""
    recurrence = features[spam].getnnz(0) / (1 + features[~spam].getnnz(0))
    offsets = np.where(spam, (margins - 2).clip(*_SPAM_OFFSETS), margins.clip(*_HAM_OFFSETS))
    spreads = spreads * np.maximum(recurrence, 1) ** 0.6
    return _GAIN * fit_on_offsets(features, spam, offsets, spreads, np.where(spam, 1, _HAM_WEIGHT))
