"""macOS: a launch agent."""

import os
import plistlib
import time
from contextlib import suppress
from pathlib import Path
from subprocess import CalledProcessError

from winnow_server.autostart.item import LoginItem, run

LABEL = "local.winnow.server"
# `bootout` returns at once, but for some seconds more `bootstrap` fails with one of these.
STILL_UNLOADING = {5, 37}
UNLOADING_SECONDS = 20


class LaunchAgent(LoginItem):
    @property
    def path(self) -> Path:
        return Path.home() / f"Library/LaunchAgents/{LABEL}.plist"

    def describe(self, command: list[str], variables: dict[str, str]) -> bytes:
        agent = {
            "Label": LABEL,
            "ProgramArguments": command,
            "EnvironmentVariables": variables,
            "RunAtLoad": True,
            "ProcessType": "Interactive",  # Or else launchd throttles it, while a page waits.
        }
        return plistlib.dumps(agent)

    def enable(self) -> None:
        with suppress(CalledProcessError):
            self.disable()
        deadline = time.monotonic() + UNLOADING_SECONDS
        while True:
            try:
                return run("launchctl", "bootstrap", f"gui/{os.getuid()}", self.path)
            except CalledProcessError as error:
                if error.returncode not in STILL_UNLOADING or time.monotonic() > deadline:
                    raise
            time.sleep(0.25)

    def disable(self) -> None:
        run("launchctl", "bootout", f"gui/{os.getuid()}/{LABEL}")
