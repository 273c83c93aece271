import sys

import click

from winnow_server.cli.options import login_port_option
from winnow_server.locations import LOOPBACK


@click.command()
@login_port_option
def status(port: int) -> None:
    """Say whether the server is running. If not, exit with 1."""
    from importlib.metadata import version

    from winnow_server import extension_copy
    from winnow_server.autostart import login_item
    from winnow_server.probe import running_version
    from winnow_server.processes import running_servers

    running, installed, servers = running_version(port), version("winnow"), running_servers()
    process = servers.pop(port, None)
    if running:
        _show("Server", f"Winnow {running} is running at http://{LOOPBACK}:{port}")
    elif process:
        _show("Server", f"It has port {port}, but does not answer on {LOOPBACK}. `winnow stop` ends it.")
    else:
        _show("Server", f"Not running on port {port}. `winnow setup` starts it.")
    if running and running != installed:
        _show("", f"Winnow {installed} is installed. `winnow setup` restarts the server with it.")
    if process:
        _show("Process", f"{process.pid}, using {process.memory_info().rss / 1e6:.0f} MB")
    if servers:
        _show("Other ports", ", ".join(map(str, sorted(servers))))
    _show("At login", "It starts." if login_item().port() else "It does not start.")
    stale = "" if extension_copy.is_current() else " is missing or out of date. `winnow setup` copies it."
    _show("Extension", f"{extension_copy.folder()}{stale}")
    sys.exit(0 if running else 1)


def _show(subject: str, finding: str) -> None:
    click.echo(f"{subject:<13}{finding}")
