import json
import os
import plistlib
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from winnow_server.autostart import login_item
from winnow_server.cli import main

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs systemd's folders")


def winnow(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "winnow_server", "--help"]
    ended = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in ended.stderr.splitlines()}
    assert "click" in imported
    assert not imported & {"flask", "numpy", "rich", "selenium", "sklearn"}


def test_extension_prints_only_the_loadable_folder():
    folder = Path(winnow("extension").output.removesuffix("\n"))
    assert json.loads((folder / "manifest.json").read_text())["manifest_version"] == 3


def test_serving_beyond_loopback_needs_a_token():
    result = winnow("serve", "--host", "0.0.0.0", "--port", 0)
    assert result.exit_code == 1
    assert "needs a token" in result.output


@pytest.mark.parametrize("option", ["--spam-model", "--sentiment-model"])
def test_a_wrong_model_file_stops_the_start(option, tmp_path):
    (tmp_path / "notes.txt").write_text("not a model")
    result = winnow("serve", "--port", 0, option, tmp_path / "notes.txt")
    assert result.exit_code == 1
    assert "not a Winnow model" in result.output


def test_doctor_reports_every_fault(winnow_home, tmp_path):
    winnow_home.mkdir()
    (winnow_home / "corrections.sqlite3").write_text("rubbish " * 99)
    (tmp_path / "notes.txt").write_text("not a model")
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        result = winnow(
            "doctor", "--port", other_program.getsockname()[1], "--spam-model", tmp_path / "notes.txt"
        )
    assert result.exit_code == 1
    failed = [line.split()[1] for line in result.output.splitlines() if line.startswith("FAIL")]
    assert failed == ["Port", "Spam", "Data"]


@pytest.fixture
def systemctl(tmp_path, monkeypatch):
    """A stand-in that notes its arguments in `calls`."""
    script = tmp_path / "systemctl"
    script.write_text(f'#!/bin/sh\necho "$@" >> "{tmp_path}/calls"\n')
    script.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    return script


@linux_only
def test_autostart_installs_and_removes_a_systemd_unit(systemctl, tmp_path, monkeypatch):
    monkeypatch.setenv("WINNOW_HOME", '/data/100% "mine"')
    unit, calls = tmp_path / "systemd/user/winnow.service", tmp_path / "calls"

    assert winnow("autostart", "on", "--port", 9001).exit_code == 0
    assert '"winnow_server" "serve" "--port" "9001"\n' in unit.read_text()
    assert 'Environment="WINNOW_HOME=/data/100%% \\"mine\\""\n' in unit.read_text()
    assert calls.read_text().endswith("--user enable --now winnow.service\n")

    assert winnow("autostart", "off").exit_code == 0
    assert calls.read_text().endswith("--user disable --now winnow.service\n")
    assert not unit.exists()


@linux_only
def test_a_failed_autostart_says_why_and_leaves_nothing(systemctl, tmp_path):
    systemctl.write_text("#!/bin/sh\necho 'No session bus' >&2; exit 1\n")
    result = winnow("autostart", "on")
    assert (result.exit_code, result.output) == (
        1,
        "Error: Cannot set up the start at login: No session bus\n",
    )
    assert not (tmp_path / "systemd/user/winnow.service").exists()


@pytest.mark.skipif(os.name != "posix", reason="needs a user id")
def test_the_launchd_agent_serves_at_login():
    (content,) = login_item(9001, "darwin").files.values()
    agent = plistlib.loads(content)
    assert (agent["RunAtLoad"], agent["ProgramArguments"][-3:]) == (True, ["serve", "--port", "9001"])


def test_the_windows_entry_serves_without_a_window():
    (command,) = login_item(9001, "win32").enable
    assert "pythonw.exe" in command[-1]
    assert command[-1].endswith("serve --port 9001")
