"""Files that only their user may read."""

from pathlib import Path

from winnow_model.atomic import PRIVATE, replacing
from winnow_model.errors import WinnowError


def create_private(path: Path) -> None:
    """An empty file, unless there is one."""
    _make_folder(path)
    if not path.exists():
        path.touch(mode=PRIVATE)


def write_private(path: Path, text: str) -> None:
    try:
        _make_folder(path)
        with replacing(path, PRIVATE) as draft:
            draft.write_text(text, encoding="utf-8")
    except OSError as error:
        raise WinnowError(f"Cannot write {path}: {error.strerror}.") from error


def _make_folder(path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
