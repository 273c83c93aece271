"""A classic recipe as a spam model. It reads each comment's text alone."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.preprocessing import normalize

from winnow_model.model_file import ModelFile
from winnow_model.recipes.bag import Bag
from winnow_model.recipes.classifier import Classifier
from winnow_model.recipes.options import Options
from winnow_model.schema import Comment, Kind, Reason, Sensitivity, Verdict, Video

THRESHOLDS: dict[Sensitivity, float] = {"low": 0.75, "normal": 0.5, "high": 0.35}

_PREFIX = "explain_"
_EXPLAINING = Options()
_MOST_WORDS = 3


def with_explanations(file: ModelFile, texts: Sequence[str], kinds: Sequence[Kind | None]) -> ModelFile:
    """Add the words typical of spam, and of each kind of it. The kind of a real comment is None."""
    bag = Bag.fit(texts, _EXPLAINING)
    features = bag.features(texts)
    names = sorted({kind for kind in kinds if kind})
    members = np.array([[kind == name for kind in kinds] for name in names])
    spam = members.any(0)
    arrays = {
        **bag.arrays,
        "telling": features.T @ (spam / spam.sum() - ~spam / (~spam).sum()),
        "kinds": normalize(members.astype(np.float32) @ features),
    }
    return replace(
        file,
        settings={**file.settings, "thresholds": THRESHOLDS, "kinds": names},
        arrays=file.arrays | {_PREFIX + name: array for name, array in arrays.items()},
    )


class ClassicSpamModel:
    def __init__(self, file: ModelFile) -> None:
        self._classifier = Classifier(file)
        self._settings = file.settings
        arrays = {name.removeprefix(_PREFIX): file.arrays[name] for name in file.arrays if _PREFIX in name}
        self._bag = Bag(arrays, _EXPLAINING)

    def judge(
        self, section: Sequence[Comment], wanted: int, video: Video, sensitivity: Sensitivity
    ) -> list[Verdict]:
        comments = section[:wanted]
        scores = self._classifier.chances([comment.text for comment in comments])[:, 1].round(6).tolist()
        verdicts = [
            Verdict(id=comment.id, spam=score > self._settings["thresholds"][sensitivity], score=score)
            for comment, score in zip(comments, scores, strict=True)
        ]
        if flagged := [row for row, verdict in enumerate(verdicts) if verdict.spam]:
            bags = self._bag.features([comments[row].text for row in flagged])
            for row, features in zip(flagged, bags, strict=True):
                verdicts[row].kind, verdicts[row].reasons = self._explain(features)
        return verdicts

    def _explain(self, features: csr_matrix) -> tuple[Kind, list[Reason]]:
        arrays = self._bag.arrays
        kind = self._settings["kinds"][(arrays["kinds"][:, features.indices] @ features.data).argmax()]
        weights = arrays["telling"][features.indices] * features.data
        strongest = [rank for rank in np.argsort(-weights)[:_MOST_WORDS] if weights[rank] > 0]
        words = ", ".join(f"“{word}”" for word in arrays["terms"][features.indices[strongest]])
        text = (
            f"Uses words common in spam: {words}" if words else "Worded like the spam that the model learned"
        )
        return kind, [Reason("wording", text)]
