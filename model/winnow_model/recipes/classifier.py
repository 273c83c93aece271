"""Any classic recipe as one thing: texts in, the chance of each label out."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import get_args

import msgspec
import numpy as np
from numpy.typing import NDArray

from winnow_model.model_file import ModelFile, Task
from winnow_model.recipes.bag import Bag
from winnow_model.recipes.forest import fit_forest, forest_chances
from winnow_model.recipes.logistic import fit_keras, fit_logistic, layer_chances
from winnow_model.recipes.neighbours import fit_neighbours, neighbour_chances
from winnow_model.recipes.options import Options
from winnow_model.recipes.vectors import TextVectors, fit_vectors
from winnow_model.schema import Sentiment

LABELS: dict[Task, tuple[str, ...]] = {"spam": ("ham", "spam"), "sentiment": get_args(Sentiment)}


def fit_classic(
    task: Task,
    recipe: str,
    texts: Sequence[str],
    labels: Sequence[str],
    options: Options,
    seed: int = 0,
    other_text: tuple[str, ...] = (),
) -> ModelFile:
    """Word vectors are learned from `other_text` if there is any, and otherwise from `texts`."""
    known, classes = np.unique(labels, return_inverse=True)
    if recipe == "word2vec-knn":
        vectoriser = fit_vectors(other_text or tuple(texts), options, seed)
        estimator = fit_neighbours(TextVectors(vectoriser, options).features(texts), classes)
    else:
        bag = Bag.fit(texts, options)
        vectoriser, features = bag.arrays, bag.features(texts)
        if recipe == "forest":
            estimator = fit_forest(features, classes, options.trees, seed)
        elif recipe == "keras-logistic":
            estimator = fit_keras(features, classes, options.hidden, seed)
        else:
            estimator = fit_logistic(features, classes)
    return ModelFile(
        task, recipe, {"labels": known.tolist(), "options": asdict(options)}, vectoriser | estimator
    )


class Classifier:
    def __init__(self, file: ModelFile) -> None:
        self._file = file
        self._options = msgspec.convert(file.settings["options"], Options)
        self._vectoriser = (TextVectors if file.recipe == "word2vec-knn" else Bag)(file.arrays, self._options)

    def chances(self, texts: Sequence[str]) -> NDArray[np.float64]:
        """A column for each label of the task. One that training never met has no chance."""
        file, features = self._file, self._vectoriser.features(texts)
        if file.recipe == "word2vec-knn":
            known = neighbour_chances(file.arrays, features, self._options.neighbours)
        else:
            known = (forest_chances if file.recipe == "forest" else layer_chances)(file.arrays, features)
        chances = np.zeros((len(texts), len(LABELS[file.task])))
        chances[:, [LABELS[file.task].index(label) for label in file.settings["labels"]]] = known
        return chances
