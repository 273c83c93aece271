"""Find, start and stop the servers on this computer."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise
from pathlib import Path, PureWindowsPath

import psutil

from winnow_model.errors import WinnowError
from winnow_server.locations import own_variables

PROGRAMS = {"winnow", "winnow_server"}
SERVING_COMMANDS = {"serve", "browse"}
STOP_SECONDS = 15


def serve_command(port: int) -> list[str]:
    return [sys.executable, "-P", "-m", "winnow_server", "serve", "--port", str(port)]


def running_servers() -> dict[int, psutil.Process]:
    """By port. They are known by their command line, so one that hangs or is older counts too."""
    servers = {}
    for process in psutil.process_iter(["cmdline"]):
        if _serves(process.info["cmdline"] or []):
            with suppress(psutil.Error):  # It is another user's, or has just ended.
                for connection in process.net_connections("tcp"):
                    if connection.status == psutil.CONN_LISTEN and connection.laddr:
                        servers[connection.laddr.port] = process
    return servers


def start_server(port: int) -> None:
    """Start a server that outlives this command and its terminal."""
    subprocess.Popen(
        serve_command(port),
        env=os.environ | own_variables(),
        cwd=Path.home(),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def stop_server(port: int) -> bool:
    """Whether there was one. A correction is on disk before it is acknowledged, so none is lost."""
    process = running_servers().get(port)
    if process is None:
        return False
    try:
        for end in (process.terminate, process.kill):
            end()
            if wait_until(lambda: _has_ended(process), STOP_SECONDS):
                break
    except psutil.NoSuchProcess:
        pass
    except psutil.AccessDenied as error:
        raise WinnowError(f"The server on port {port} is another user's, so it cannot be stopped.") from error
    return True


def wait_until(condition: Callable[[], object], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.05)
    return True


def _serves(command: list[str]) -> bool:
    # A Windows path understands both kinds of slash.
    return any(
        PureWindowsPath(program).stem.lower() in PROGRAMS and subcommand in SERVING_COMMANDS
        for program, subcommand in pairwise(command)
    )


def _has_ended(process: psutil.Process) -> bool:
    """A zombie holds its port until the last of its threads is gone."""
    return not process.is_running() or (
        process.status() == psutil.STATUS_ZOMBIE and process.num_threads() <= 1
    )
