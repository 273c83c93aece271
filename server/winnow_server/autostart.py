"""Start the server at login, in each system's own way."""

import os
import plistlib
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import user_config_path

from winnow_model.errors import WinnowError
from winnow_server.locations import data_folder

LAUNCHD_LABEL = "local.winnow.server"
WINDOWS_RUN_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Run"
SYSTEMD_UNIT = """\
[Unit]
Description=Winnow

[Service]
ExecStart={command}
Environment={environment}
Restart=on-failure
RestartSec=30

[Install]
WantedBy=default.target
"""


@dataclass(frozen=True)
class LoginItem:
    """The files that describe the server to the system, and the commands that switch it on and off."""

    enable: list[list[str]]
    disable: list[str]
    files: dict[Path, bytes] = field(default_factory=dict)

    def turn_on(self) -> None:
        self.turn_off()
        try:
            for path, content in self.files.items():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
            for command in self.enable:
                subprocess.run(command, check=True, capture_output=True, text=True)
        except (OSError, subprocess.CalledProcessError) as error:
            self.turn_off()
            cause = str(getattr(error, "stderr", None) or error).splitlines()[0]
            raise WinnowError(f"Cannot set up the start at login: {cause}") from error

    def turn_off(self) -> None:
        # The command fails if the item was never on, which is just as good.
        with suppress(FileNotFoundError):
            subprocess.run(self.disable, check=False, capture_output=True)
        for path in self.files:
            path.unlink(missing_ok=True)


def login_item(port: int, platform: str = sys.platform) -> LoginItem:
    command = [sys.executable, "-P", "-m", "winnow_server", "serve", "--port", str(port)]
    return {"darwin": _launchd, "win32": _windows}.get(platform, _systemd)(command)


def _systemd(command: list[str]) -> LoginItem:
    unit = SYSTEMD_UNIT.format(
        command=" ".join(map(_quote_for_systemd, command)),
        environment=_quote_for_systemd(f"WINNOW_HOME={data_folder()}"),
    )
    systemctl = ["systemctl", "--user"]
    return LoginItem(
        enable=[[*systemctl, "daemon-reload"], [*systemctl, "enable", "--now", "winnow.service"]],
        disable=[*systemctl, "disable", "--now", "winnow.service"],
        files={user_config_path() / "systemd/user/winnow.service": unit.encode()},
    )


def _quote_for_systemd(word: str) -> str:
    escaped = word.translate({ord("\\"): r"\\", ord('"'): r"\"", ord("\n"): r"\n", ord("%"): "%%"})
    return f'"{escaped}"'


def _launchd(command: list[str]) -> LoginItem:
    path = Path.home() / f"Library/LaunchAgents/{LAUNCHD_LABEL}.plist"
    agent = {
        "Label": LAUNCHD_LABEL,
        "ProgramArguments": command,
        "EnvironmentVariables": {"WINNOW_HOME": str(data_folder())},
        "RunAtLoad": True,
    }
    session = f"gui/{os.getuid()}"
    return LoginItem(
        enable=[["launchctl", "bootstrap", session, str(path)]],
        disable=["launchctl", "bootout", f"{session}/{LAUNCHD_LABEL}"],
        files={path: plistlib.dumps(agent)},
    )


def _windows(command: list[str]) -> LoginItem:
    python, *arguments = command
    windowless = subprocess.list2cmdline([Path(python).with_name("pythonw.exe"), *arguments])
    value = [WINDOWS_RUN_KEY, "/v", "Winnow", "/f"]
    return LoginItem(enable=[["reg", "add", *value, "/d", windowless]], disable=["reg", "delete", *value])
