"""What to type on this computer to run Winnow."""

import os
import shlex
import shutil
import sys
import sysconfig
from pathlib import Path


def winnow_command() -> str:
    """`winnow` if that finds this installation in a new terminal, and else a form that needs no PATH."""
    own = shutil.which("winnow", path=sysconfig.get_path("scripts"))
    # An activated environment is on the PATH of one terminal only.
    on_path = None if "VIRTUAL_ENV" in os.environ else shutil.which("winnow")
    if own and on_path and Path(own).samefile(on_path):
        return "winnow"
    return _quote(own) if own else f"{_quote(sys.executable)} -m winnow_server"


def _quote(path: str) -> str:
    if sys.platform == "win32":
        return f'& "{path}"' if " " in path else path  # As PowerShell needs it.
    return shlex.quote(path)
