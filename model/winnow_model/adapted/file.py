"""An adapted model's file holds its base whole, so that a later shipped model does not change it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from numpy.typing import NDArray

from winnow_model.model_file import ModelFile

ADAPTED = "adapted"

_PREFIX = "adjustment."


def adapted(base: ModelFile, adjustment: Mapping[str, NDArray[Any]], **settings: Any) -> ModelFile:
    arrays = base.arrays | {_PREFIX + name: array for name, array in adjustment.items()}
    return ModelFile(base.task, ADAPTED, base.settings | settings | {"base_recipe": base.recipe}, arrays)


def base_of(file: ModelFile) -> ModelFile:
    return replace(file, recipe=file.settings["base_recipe"])


def adjustment_of(file: ModelFile) -> dict[str, NDArray[Any]]:
    return {name.removeprefix(_PREFIX): file.arrays[name] for name in file.arrays if name.startswith(_PREFIX)}
