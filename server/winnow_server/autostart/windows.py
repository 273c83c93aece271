"""Windows: an entry under the registry's Run key.

The pythonw.exe of an environment that uv made can be a console program, which would open a window at login.
So the entry runs a script with the real pythonw.exe, and the script starts the server without a window.
"""

import sys
from pathlib import Path

from platformdirs import user_data_path

from winnow_server.autostart.item import LoginItem, run

ENTRY = [r"HKCU\Software\Microsoft\Windows\CurrentVersion\Run", "/v", "Winnow", "/f"]
SCRIPT = """\
# Starts Winnow's server at login. `winnow autostart off` removes this file.
import os
import subprocess

subprocess.Popen(
    {command!r},
    env=os.environ | {variables!r},
    cwd=os.path.expanduser("~"),
    stdout=subprocess.DEVNULL,
    stderr=subprocess.DEVNULL,
    creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
)
"""


class RunEntry(LoginItem):
    @property
    def path(self) -> Path:
        return user_data_path("winnow", appauthor=False) / "login.pyw"

    def describe(self, command: list[str], variables: dict[str, str]) -> bytes:
        return SCRIPT.format(command=command, variables=variables).encode()

    def enable(self) -> None:
        pythonw = Path(getattr(sys, "_base_executable", sys.executable)).with_name("pythonw.exe")
        run("reg", "add", *ENTRY, "/d", f'"{pythonw}" "{self.path}"')
        run(pythonw, self.path)

    def disable(self) -> None:
        run("reg", "delete", *ENTRY)
