"""Ask a port on this computer whether Winnow is there."""

from contextlib import closing
from http.client import HTTPConnection, HTTPException

from winnow_server.locations import LOOPBACK


def running_version(port: int) -> str | None:
    """The version of the Winnow that answers on `port`, or None if none does."""
    try:
        with closing(HTTPConnection(LOOPBACK, port, timeout=2)) as connection:
            connection.request("GET", "/")
            name, _, version = connection.getresponse().getheader("Server", "").partition("/")
    except (OSError, HTTPException):
        return None
    return version if name == "Winnow" else None
