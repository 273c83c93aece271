"""A saved model: a format version, settings and plain arrays, never a pickled estimator."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import joblib
from numpy.typing import NDArray

from winnow_model.atomic import replacing
from winnow_model.errors import WinnowError

FORMAT_VERSION = 1
TRAINED = Path(__file__).parent / "trained"

Task = Literal["spam", "sentiment"]


@dataclass(frozen=True)
class ModelFile:
    """`recipe` names the code that can run the arrays; `settings` holds only JSON-like values."""

    task: Task
    recipe: str
    settings: dict[str, Any] = field(default_factory=dict)
    arrays: dict[str, NDArray[Any]] = field(default_factory=dict)

    def save(self, path: Path) -> None:
        with replacing(path) as draft:
            joblib.dump({"format": FORMAT_VERSION, **vars(self)}, draft, compress=3)

    @classmethod
    def load(cls, task: Task, path: Path | str | None = None) -> "ModelFile":
        """Open a model for `task`: the file at `path`, or else the shipped one."""
        path = path or TRAINED / f"{task}.joblib"
        try:
            content = joblib.load(path)
            version = content.pop("format")
        except OSError as error:
            raise WinnowError(f"Cannot open the model {path}: {error.strerror or error}.") from error
        except Exception as error:  # Unpickling foreign bytes can raise anything.
            raise WinnowError(f"{path} is not a Winnow model, or it is damaged.") from error
        if version != FORMAT_VERSION:
            raise WinnowError(
                f"{path} has model format version {version}, but this Winnow reads version "
                f"{FORMAT_VERSION}. Update Winnow, or train the model again."
            )
        if content["task"] != task:
            raise WinnowError(f"{path} is a {content['task']} model, but a {task} model is needed.")
        return cls(**content)
