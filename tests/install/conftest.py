import os
import socket
import sys

import pytest
from click.testing import CliRunner

from winnow_server.cli import main
from winnow_server.processes import stop_server


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A new user on a computer with no programs and no display."""
    if sys.platform != "linux":
        pytest.skip("the stand-ins for each system's programs run on Linux")
    home = tmp_path / "Zoë O'Neil"
    home.mkdir()
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    for variable in ["WINNOW_EXTENSION", "WINNOW_TOKEN", "DISPLAY", "WAYLAND_DISPLAY"]:
        monkeypatch.delenv(variable, raising=False)
    for variable in [name for name in os.environ if name.startswith("XDG_")]:
        monkeypatch.delenv(variable)
    return home


@pytest.fixture
def stand_in(tmp_path):
    """Makes a program, on PATH unless given a full path, that notes its arguments in `calls`."""

    def make(name, script=""):
        program = tmp_path / "bin" / name
        program.parent.mkdir(parents=True, exist_ok=True)
        program.write_text(f'#!/bin/sh\nprintf "%s\\n" "$*" >> "{tmp_path}/calls"\n{script}\n')
        program.chmod(0o755)
        return program

    make.calls = lambda: (tmp_path / "calls").read_text().splitlines()
    return make


@pytest.fixture
def winnow():
    return lambda *arguments: CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def port():
    """A free port. Whichever server a test leaves on it is stopped."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    yield port
    stop_server(port)
