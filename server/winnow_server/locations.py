"""Where Winnow's things are: the server's address, the extension and the user's data."""

import os
from pathlib import Path

from platformdirs import user_data_path

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8737


def extension_folder() -> Path:
    """The extension's own files: inside the installed package, or else at the top of the checkout."""
    package = Path(__file__).resolve().parent
    packaged = package / "extension"
    return packaged if packaged.is_dir() else package.parents[1] / "extension"


def extension_copy_folder() -> Path:
    """Where browsers load it from. No update moves this, and snaps can read it, since it is not hidden."""
    return _from_environment("WINNOW_EXTENSION") or Path.home() / "winnow-extension"


def data_folder() -> Path:
    return _from_environment("WINNOW_HOME") or user_data_path("winnow", appauthor=False)


def own_variables() -> dict[str, str]:
    """What a server that starts elsewhere, as at login, needs in order to use the same folders."""
    return {"WINNOW_HOME": str(data_folder()), "WINNOW_EXTENSION": str(extension_copy_folder())}


def _from_environment(variable: str) -> Path | None:
    place = os.environ.get(variable)
    return Path(place).expanduser().absolute() if place else None
