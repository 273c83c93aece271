"""The entry point: a comment section in, a verdict on each comment out."""

import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self, TypeVar

from msgspec import structs

from winnow_model.adapted.file import ADAPTED, base_of
from winnow_model.errors import WinnowError
from winnow_model.model_file import ModelFile
from winnow_model.recipes.options import CLASSIC_RECIPES
from winnow_model.schema import Comment, Sensitivity, Verdict, Video
from winnow_model.spam.adapted import AdaptedSpamModel
from winnow_model.spam.protocol import SpamModel
from winnow_model.spam.storage import RECIPE, from_file

Item = TypeVar("Item", Comment, Video)


class SpamJudge:
    """Judges comments with a trained model. One judge can serve many threads at once."""

    def __init__(self, file: ModelFile) -> None:
        self._model = _load_model(file)
        self._description = {"recipe": file.recipe, "thresholds": file.settings.get("thresholds")}

    @classmethod
    def load(cls, path: Path | str | None = None) -> Self:
        """Open the model at `path`, or else the shipped one."""
        return cls(ModelFile.load("spam", path))

    def describe(self) -> dict[str, Any]:
        return self._description

    def judge(
        self,
        comments: Sequence[Comment],
        video: Video | None = None,
        *,
        context: Sequence[Comment] = (),
        sensitivity: Sensitivity = "normal",
    ) -> list[Verdict]:
        """One verdict per comment, in order. `context` is more of the section: it informs and gets none."""
        if not comments:
            return []
        given = [_composed(comment, "text", "author") for comment in (*comments, *context)]
        video = _composed(video or Video(), "title", "creator", "creator_name")
        # A comment that was sent twice is one comment, not a repeat.
        keys = [
            position if comment.id is None else (comment.id, comment.author, comment.text)
            for position, comment in enumerate(given)
        ]
        section: dict[object, Comment] = {}
        for key, comment in zip(keys, given, strict=True):
            section.setdefault(key, comment)
        wanted = keys[: len(comments)]
        verdicts = self._model.judge(list(section.values()), len(set(wanted)), video, sensitivity)
        by_key = dict(zip(section, verdicts, strict=False))
        return [by_key[key] for key in wanted]


def _composed(item: Item, *fields: str) -> Item:
    """An accent may be stored with its letter or after it, and looks the same either way."""
    for name in fields:
        if (value := getattr(item, name)) and not unicodedata.is_normalized("NFC", value):
            item = structs.replace(item, **{name: unicodedata.normalize("NFC", value)})
    return item


def _load_model(file: ModelFile) -> SpamModel:
    if file.recipe == RECIPE:
        return from_file(file)
    if file.recipe == ADAPTED:
        return AdaptedSpamModel(_load_model(base_of(file)), file)
    if file.recipe in CLASSIC_RECIPES:
        from winnow_model.recipes.spam import ClassicSpamModel  # Brings scikit-learn, which is slow to load.

        return ClassicSpamModel(file)
    raise WinnowError(f"This Winnow does not know the spam recipe {file.recipe!r}. Update Winnow.")
