"""What every system's login item does."""

import re
import subprocess
from abc import ABC, abstractmethod
from contextlib import suppress
from pathlib import Path

from winnow_model.errors import WinnowError
from winnow_server.locations import own_variables
from winnow_server.processes import serve_command, stop_server


class LoginItem(ABC):
    """A file that describes the server to the system, and the commands that switch it on and off."""

    def port(self) -> int | None:
        """The port that the server gets at login, or None if the item is off."""
        found = self.path.is_file() and re.search(rb"--port\D+(\d+)", self.path.read_bytes())
        return int(found[1]) if found else None

    def turn_on(self, port: int) -> None:
        """Start the server now, in place of one that the item started, and at each login."""
        was_on = self.path.exists()
        self._stop_server()
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.write_bytes(self.describe(serve_command(port), own_variables()))
            self.enable()
        except (OSError, subprocess.CalledProcessError) as error:
            if not was_on:
                self._remove()
            cause = str(getattr(error, "stderr", None) or error).splitlines()[0]
            raise WinnowError(f"Cannot set up the start at login: {cause}") from error

    def turn_off(self) -> None:
        self._stop_server()
        self._remove()

    def _stop_server(self) -> None:
        if port := self.port():
            stop_server(port)

    def _remove(self) -> None:
        # This fails if the item was never on, which is just as good.
        with suppress(OSError, subprocess.CalledProcessError):
            self.disable()
        if self.path.exists():
            self.path.unlink()

    @property
    @abstractmethod
    def path(self) -> Path: ...

    @abstractmethod
    def describe(self, command: list[str], variables: dict[str, str]) -> bytes:
        """The file's content."""

    @abstractmethod
    def enable(self) -> None: ...

    @abstractmethod
    def disable(self) -> None: ...


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True, capture_output=True, text=True, errors="replace")
