import plistlib
import sys

import pytest

from winnow_server import autostart
from winnow_server.autostart import launchd, login_item
from winnow_server.processes import running_servers, wait_until

# After a `bootout` it refuses `bootstrap` twice, as launchd does while it unloads the job.
RACING_LAUNCHCTL = """
[ $1 = bootout ] && echo 2 > "$HOME/busy" && exit
read -r busy < "$HOME/busy"
[ $busy = 0 ] && exit
echo $((busy - 1)) > "$HOME/busy"; echo 'Bootstrap failed: 5: Input/output error' >&2; exit 5
"""


@pytest.fixture
def pretend(monkeypatch):
    return lambda system: monkeypatch.setitem(autostart.SYSTEMS, sys.platform, autostart.SYSTEMS[system])


def test_systemd_gets_a_unit_and_loses_it(winnow, stand_in, home, port, monkeypatch):
    stand_in("systemctl")
    monkeypatch.setenv("WINNOW_HOME", '/data/100% "mine"')
    unit = home / ".config/systemd/user/winnow.service"

    assert winnow("autostart", "on", "--port", port).exit_code == 0
    assert f'"winnow_server" "serve" "--port" "{port}"\n' in unit.read_text()
    assert 'Environment="WINNOW_HOME=/data/100%% \\"mine\\"" ' in unit.read_text()
    assert stand_in.calls()[-2:] == ["--user enable winnow.service", "--user restart winnow.service"]

    assert winnow("autostart", "off").exit_code == 0
    assert stand_in.calls()[-1] == "--user disable --now winnow.service"
    assert not unit.exists()


def test_turning_it_on_again_keeps_the_port(winnow, stand_in, port):
    stand_in("systemctl")
    winnow("autostart", "on", "--port", port)
    winnow("autostart", "on")
    assert login_item().port() == port


def test_a_failed_first_try_says_why_and_leaves_nothing(winnow, stand_in, port):
    stand_in("systemctl", "echo 'No session bus' >&2; exit 1")
    result = winnow("autostart", "on", "--port", port)
    assert result.exit_code == 1
    assert result.output == "Error: Cannot set up the start at login: No session bus\n"
    assert not login_item().path.exists()


def test_launchd_is_given_time_to_unload_the_old_agent(winnow, stand_in, pretend, home, port):
    pretend("darwin")
    stand_in("launchctl", RACING_LAUNCHCTL)
    assert winnow("autostart", "on", "--port", port).exit_code == 0
    assert [call.split()[0] for call in stand_in.calls()] == ["bootout", *["bootstrap"] * 3]
    agent = plistlib.loads((home / "Library/LaunchAgents/local.winnow.server.plist").read_bytes())
    assert (agent["RunAtLoad"], agent["ProgramArguments"][-3:]) == (True, ["serve", "--port", str(port)])


def test_a_failed_restart_keeps_the_login_item(winnow, stand_in, pretend, port, monkeypatch):
    pretend("darwin")
    stand_in("launchctl", RACING_LAUNCHCTL)
    winnow("autostart", "on", "--port", port)
    monkeypatch.setattr(launchd, "UNLOADING_SECONDS", 0)
    result = winnow("autostart", "on")
    assert (result.exit_code, "Bootstrap failed" in result.output) == (1, True)
    assert login_item().port() == port


def test_windows_starts_the_server_through_the_real_pythonw(winnow, stand_in, pretend, port, monkeypatch):
    pretend("win32")
    stand_in("reg")
    pythonw = stand_in("base python/pythonw.exe", f'exec "{sys.executable}" "$@"')
    monkeypatch.setattr(sys, "_base_executable", str(pythonw.with_name("python.exe")))
    monkeypatch.setenv("WINNOW_HOME", str(data := pythonw.parent / "dätä 'mine'"))
    entry = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Run /v Winnow /f"

    assert winnow("autostart", "on", "--port", port).exit_code == 0
    assert stand_in.calls()[0] == f'add {entry} /d "{pythonw}" "{login_item().path}"'
    assert wait_until(lambda: port in running_servers(), 120)
    assert running_servers()[port].environ()["WINNOW_HOME"] == str(data)

    # A running server would keep its files from being removed.
    assert winnow("autostart", "off").exit_code == 0
    assert stand_in.calls()[-1] == f"delete {entry}"
    assert port not in running_servers()
    assert not login_item().path.exists()
