"""Grid search: try each way to fill the forest's bag of words, and keep the most accurate."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from sklearn.model_selection import ParameterGrid

from winnow_model.model_file import Task
from winnow_model.recipes.classifier import LABELS, Classifier, fit_classic
from winnow_model.recipes.options import Options

GRID = {"top_words": (1000, 2000), "ngrams": (1, 2), "tf_idf": (True, False), "stop_words": (False, True)}


def search_grid(
    task: Task, texts: Sequence[str], labels: Sequence[str], folds: Sequence[int], options: Options, seed: int
) -> dict[str, Any]:
    """`folds` gives each text the fold that holds it out. An option that the user changed is not searched."""
    open_choices = {
        name: values for name, values in GRID.items() if getattr(options, name) == getattr(Options, name)
    }
    all_texts, all_labels = np.array(texts, object), np.array(labels)

    def correct(choice: dict[str, Any], held: Any) -> int:
        trial = replace(options, **choice)
        model = fit_classic(
            task, "forest", all_texts[~held].tolist(), all_labels[~held].tolist(), trial, seed
        )
        guesses = np.take(LABELS[task], Classifier(model).chances(all_texts[held].tolist()).argmax(1))
        return int((guesses == all_labels[held]).sum())

    masks = [np.equal(folds, number) for number in set(folds)]
    best: dict[str, Any] = max(
        ParameterGrid(open_choices), key=lambda choice: sum(correct(choice, held) for held in masks)
    )
    return best
