"""A saved model: NumPy's zip of plain arrays, with a JSON header. Opening one runs no code from it."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, BinaryIO, Literal

import numpy as np
from numpy.typing import NDArray

from winnow_model.atomic import replacing
from winnow_model.errors import WinnowError
from winnow_model.joblib_format import read_joblib

FORMAT_VERSION = 2
TRAINED = Path(__file__).parent / "trained"

_HEADER = "header"
_ARRAYS = "arrays/"

Task = Literal["spam", "sentiment"]


def shipped_path(name: str) -> Path:
    """Where the shipped model of this name is."""
    return TRAINED / f"{name}.npz"


@dataclass(frozen=True)
class ModelFile:
    """`recipe` names the code that can run the arrays; `settings` holds only JSON values."""

    task: Task
    recipe: str
    settings: dict[str, Any] = field(default_factory=dict)
    arrays: dict[str, NDArray[Any]] = field(default_factory=dict)

    def save(self, path: Path, *, compress: bool = True) -> None:
        """Without `compress` the file is larger, and quicker to open."""
        header = {
            "format": FORMAT_VERSION,
            "task": self.task,
            "recipe": self.recipe,
            "settings": self.settings,
        }
        members = {_HEADER: np.array(json.dumps(header).encode())}
        members |= {_ARRAYS + name: array for name, array in self.arrays.items()}
        with replacing(path) as draft, draft.open("wb") as file:
            (np.savez_compressed if compress else np.savez)(file, allow_pickle=False, **members)

    @classmethod
    def load(cls, task: Task, path: Path | str | None = None) -> "ModelFile":
        """Open a model for `task`: the file at `path`, or else the shipped one."""
        path = Path(path or shipped_path(task))
        try:
            file = path.open("rb")
        except OSError as error:
            raise WinnowError(f"Cannot open the model {path}: {error.strerror}.") from error
        try:
            with file:
                content = _read_zip(file) if file.peek().startswith(b"PK") else read_joblib(file.read())
            version = content.pop("format")
            model = cls(**content) if version in range(1, FORMAT_VERSION + 1) else None
        except Exception as error:  # Decoding foreign bytes can raise anything.
            raise WinnowError(f"{path} is not a Winnow model, or it is damaged.") from error
        if model is None:
            raise WinnowError(
                f"{path} has model format version {version}, but this Winnow reads up to version "
                f"{FORMAT_VERSION}. Update Winnow, or train the model again."
            )
        if model.task != task:
            raise WinnowError(f"{path} is a {model.task} model, but a {task} model is needed.")
        return model


def _read_zip(file: BinaryIO) -> dict[str, Any]:
    with np.load(file, allow_pickle=False) as members:
        arrays = {name.removeprefix(_ARRAYS): members[name] for name in members if name.startswith(_ARRAYS)}
        return {**json.loads(members[_HEADER].item()), "arrays": arrays}
