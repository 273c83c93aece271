"""Where Winnow's things are: the server's address, the extension and the user's data."""

import os
from pathlib import Path

from platformdirs import user_data_path

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8737


def extension_folder() -> Path:
    """The loadable extension: inside the installed package, or else at the top of the checkout."""
    package = Path(__file__).resolve().parent
    packaged = package / "extension"
    return packaged if packaged.is_dir() else package.parents[1] / "extension"


def data_folder() -> Path:
    home = os.environ.get("WINNOW_HOME")
    return Path(home).expanduser().absolute() if home else user_data_path("winnow", appauthor=False)
