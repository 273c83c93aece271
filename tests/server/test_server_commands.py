import socket
import subprocess
import sys

import pytest
from click.testing import CliRunner

from winnow_server.cli import main


def winnow(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "winnow_server", "--help"]
    ended = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in ended.stderr.splitlines()}
    assert "click" in imported
    assert not imported & {"flask", "numpy", "rich", "selenium", "sklearn"}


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
