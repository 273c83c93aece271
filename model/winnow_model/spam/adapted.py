"""Move the base model's score of a comment that resembles what the user labelled, and of no other."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from winnow_model.adapted.bags import bags_of, weight_table
from winnow_model.adapted.file import adjustment_of
from winnow_model.model_file import ModelFile
from winnow_model.schema import KINDS, Comment, Kind, Reason, Sensitivity, Verdict, Video
from winnow_model.spam.own_words import name_of, own_words
from winnow_model.spam.protocol import SpamModel
from winnow_model.text.ngrams import BUCKETS, Bags, name_bags

# The base explains only what it flags, so it is asked to flag all that it will.
BASE_SENSITIVITY: Sensitivity = "high"
# In log-odds. A warning that quotes a scam, once labelled as real, must not excuse the scam itself.
MOST_LOWERING = 4.0

_REASONS = (
    Reason("own_wording", "Worded like spam that you labelled"),
    Reason("own_name", "Name resembles one behind spam that you labelled"),
)
_MINOR_SHARE = 0.25  # Of the resemblance. A part that weighs less is not worth reading.


class SpamAdjustment:
    """Its tables have a row for each bucket of the text, and then one for each bucket of the name."""

    def __init__(self, file: ModelFile) -> None:
        arrays = adjustment_of(file)
        self._weights = weight_table(arrays["buckets"], arrays["weights"], 2 * BUCKETS).reshape(2, -1, 1)
        self._kinds = weight_table(arrays["buckets"], arrays["kinds"], 2 * BUCKETS).reshape(2, -1)
        self._dead_zone = arrays["dead_zone"]
        self._thresholds = file.settings["thresholds"]

    def apply(
        self, verdicts: Sequence[Verdict], pairs: Sequence[tuple[str, str]], sensitivity: Sensitivity
    ) -> list[Verdict]:
        """`verdicts` are the base's, at `BASE_SENSITIVITY`, and `pairs` their comments' texts and names."""
        bags = comment_bags(pairs)
        parts = np.hstack([each.score(weights) for each, weights in zip(bags, self._weights, strict=True)])
        totals = parts.sum(1)
        shifts = np.maximum(totals - totals.clip(*self._dead_zone), -MOST_LOWERING)
        scores = _shifted(np.array([verdict.score for verdict in verdicts]), shifts).round(6).tolist()
        threshold = self._thresholds[sensitivity]
        adjusted = []
        for row, (base, score) in enumerate(zip(verdicts, scores, strict=True)):
            verdict = Verdict(id=base.id, spam=score > threshold, score=score)
            if verdict.spam and base.score > threshold:
                verdict.kind, verdict.reasons = base.kind, base.reasons
            elif verdict.spam:
                order = np.argsort(-parts[row])
                strong = order[parts[row, order] > _MINOR_SHARE * totals[row]]
                verdict.kind = self._kind(bags[strong[0]], strong[0], row)
                verdict.reasons = [*(_REASONS[part] for part in strong), *base.reasons[:1]]
            adjusted.append(verdict)
        return adjusted

    def _kind(self, bags: Bags, part: int, row: int) -> Kind:
        """That of the labelled spam whose n-grams weigh most here."""
        buckets = bags.buckets[bags.starts[row] :][: bags.sizes[row]]
        votes = np.bincount(self._kinds[part, buckets], self._weights[part, buckets, 0].clip(0))
        return KINDS[votes.argmax()]


class AdaptedSpamModel:
    def __init__(self, base: SpamModel, file: ModelFile) -> None:
        self._base = base
        self._adjustment = SpamAdjustment(file)

    def judge(
        self, comments: Sequence[Comment], wanted: int, video: Video, sensitivity: Sensitivity
    ) -> list[Verdict]:
        verdicts = self._base.judge(comments, wanted, video, BASE_SENSITIVITY)
        return self._adjustment.apply(verdicts, texts_and_names(comments, video)[:wanted], sensitivity)


def texts_and_names(comments: Sequence[Comment], video: Video) -> list[tuple[str, str]]:
    return list(zip(own_words(comments, video), map(name_of, comments), strict=True))


def comment_bags(pairs: Sequence[tuple[str, str]]) -> tuple[Bags, Bags]:
    """Of the texts, and of the names."""
    texts, names = zip(*pairs, strict=True)
    return bags_of(texts), bags_of(names, name_bags)


def _shifted(scores: NDArray[np.float64], shifts: NDArray[np.float64]) -> NDArray[np.float64]:
    """Add to the log-odds. A score of 0, which the creator gets, stays 0."""
    raised = scores * np.exp(shifts.clip(max=50))
    return np.asarray(raised / (raised + 1 - scores))
