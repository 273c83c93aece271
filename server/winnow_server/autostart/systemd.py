"""Linux: a user unit of systemd."""

from pathlib import Path

from platformdirs import user_config_path

from winnow_server.autostart.item import LoginItem, run

NAME = "winnow.service"
UNIT = """\
[Unit]
Description=Winnow

[Service]
ExecStart={command}
Environment={variables}
Restart=on-failure
RestartSec=30

[Install]
WantedBy=default.target
"""
ESCAPES = str.maketrans({"\\": r"\\", '"': r"\"", "\n": r"\n", "%": "%%"})


class SystemdUnit(LoginItem):
    @property
    def path(self) -> Path:
        return user_config_path() / "systemd/user" / NAME

    def describe(self, command: list[str], variables: dict[str, str]) -> bytes:
        assignments = [f"{name}={value}" for name, value in variables.items()]
        return UNIT.format(command=_quote(command), variables=_quote(assignments)).encode()

    def enable(self) -> None:
        run("systemctl", "--user", "daemon-reload")
        run("systemctl", "--user", "enable", NAME)
        run("systemctl", "--user", "restart", NAME)

    def disable(self) -> None:
        run("systemctl", "--user", "disable", "--now", NAME)


def _quote(words: list[str]) -> str:
    return " ".join(f'"{word.translate(ESCAPES)}"' for word in words)
