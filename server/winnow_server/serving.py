"""Claim an address and put the app on it."""

import socket
from pathlib import Path

from winnow_model.errors import WinnowError
from winnow_server.app import create_app
from winnow_server.guards import LOOPBACK_HOST
from winnow_server.waitress_server import Server


def start(
    host: str,
    port: int,
    *,
    token: str | None = None,
    spam_model: Path | None = None,
    sentiment_model: Path | None = None,
) -> Server:
    """A server that is listening, and answers once it is `run`."""
    if not token and host != "::1" and not LOOPBACK_HOST.match(host):
        raise WinnowError(
            f"Other computers could reach --host {host}, so it needs a token: "
            "set WINNOW_TOKEN or --token to a long random secret."
        )
    app = create_app(spam_model=spam_model, sentiment_model=sentiment_model, token=token)
    return Server(app, listen(host, port))


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        cause = str(error.strerror).partition(" (while")[0]
        raise WinnowError(
            f"Cannot listen on port {port} of {host}: {cause}. "
            "If Winnow is running there already, `winnow stop` ends it. Or choose another with --port."
        ) from error
