"""Start the server at login, in each system's own way."""

import sys

from winnow_server.autostart.item import LoginItem
from winnow_server.autostart.launchd import LaunchAgent
from winnow_server.autostart.systemd import SystemdUnit
from winnow_server.autostart.windows import RunEntry

SYSTEMS: dict[str, type[LoginItem]] = {"darwin": LaunchAgent, "win32": RunEntry}


def login_item() -> LoginItem:
    return SYSTEMS.get(sys.platform, SystemdUnit)()
