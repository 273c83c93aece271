"""`winnow setup`, `status` and `stop`, with real servers."""

import socket
import subprocess
import sys
import webbrowser
from unittest.mock import Mock

import pytest

from winnow_model.reviews import ReviewAnalyser
from winnow_server import extension_copy
from winnow_server.app import create_app
from winnow_server.autostart import login_item
from winnow_server.processes import running_servers

# It runs the unit's command, whose quoting a shell reads as systemd does.
SYSTEMCTL = """
[ $2 = restart ] || exit 0
while IFS== read -r key value; do
  [ "$key" = ExecStart ] && eval "$value > /dev/null 2>&1 &"
done < "$HOME/.config/systemd/user/winnow.service"
exit 0
"""
# It holds the port and never answers.
LISTENER = """
import socket, sys, time
held = socket.create_server(("127.0.0.1", int(sys.argv[1])))
print(flush=True)
time.sleep(600)
"""


@pytest.fixture
def listener(port):
    """Starts a program on the port, with the given words in its command line."""
    started = []

    def start(*words):
        command = [sys.executable, "-c", LISTENER, str(port), *words]
        started.append(process := subprocess.Popen(command, stdout=subprocess.PIPE))
        process.stdout.readline()
        return process

    yield start
    for process in started:
        process.kill()
        process.communicate()


def test_from_installed_to_working_to_updated_to_stopped(winnow, stand_in, port, monkeypatch):
    stand_in("systemctl", SYSTEMCTL)
    monkeypatch.setenv("DISPLAY", ":99")
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)

    assert winnow("setup", "--port", port).exit_code == 0
    assert opened == [f"http://127.0.0.1:{port}/#install"]
    assert extension_copy.is_current()
    first = running_servers()[port]
    status = winnow("status")
    assert status.exit_code == 0
    assert f"is running at http://127.0.0.1:{port}\nProcess      {first.pid}," in status.output

    assert winnow("setup").exit_code == 0
    assert running_servers()[port].pid != first.pid

    assert winnow("stop").output.startswith("Winnow has stopped.")
    status = winnow("status")
    assert (status.exit_code, "Not running" in status.output) == (1, True)
    assert "At login     It starts." in status.output
    again = winnow("stop")
    assert (again.exit_code, "not running" in again.output) == (0, True)


def test_without_systemd_the_server_still_starts(winnow, port):
    result = winnow("setup", "--port", port)
    assert result.exit_code == 0
    assert "Cannot set up the start at login" in result.stderr
    assert winnow("status", "--port", port).exit_code == 0


def test_a_missing_cpp_runtime_is_named(winnow, port, monkeypatch):
    error = ImportError("DLL load failed while importing onnxruntime_pybind11_state", name="onnxruntime")
    monkeypatch.setattr(ReviewAnalyser, "load", Mock(side_effect=error))
    result = winnow("setup", "--port", port)
    assert (result.exit_code, "winget install" in result.stderr) == (1, True)
    response = create_app().test_client().post("/v1/reviews", json={"reviews": []})
    assert "winget install" in response.json["error"]["message"]


def test_a_taken_port_stops_the_setup(winnow, stand_in):
    stand_in("systemctl")
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        result = winnow("setup", "--port", other_program.getsockname()[1])
    assert (result.exit_code, "--port" in result.stderr) == (1, True)
    assert login_item().port() is None


@pytest.mark.parametrize("words", [["/home/a/.local/bin/winnow", "serve"], [r"C:\bin\winnow.EXE", "browse"]])
def test_a_server_that_hangs_is_reported_and_stopped(winnow, listener, port, words):
    process = listener(*words)
    assert "does not answer" in winnow("status", "--port", port).output
    assert winnow("stop", "--port", port).exit_code == 0
    assert process.poll() is not None


def test_another_program_on_the_port_is_never_stopped(winnow, listener, port):
    process = listener("--tunnel-to", "winnow")
    assert "not running" in winnow("stop", "--port", port).output
    assert process.poll() is None
