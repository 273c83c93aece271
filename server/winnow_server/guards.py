"""Who may talk to the server: this computer or a holder of the token, and never a web site."""

import hmac
import re

from flask import Flask, current_app, request
from flask_cors import CORS

from winnow_server.api.errors import ApiError

EXTENSION_ORIGIN = re.compile(r"(chrome|moz)-extension://[a-z0-9-]+\Z")
LOOPBACK_HOST = re.compile(r"(localhost|127(\.\d{1,3}){3}|\[::1\])(:\d+)?\Z", re.IGNORECASE)
LOOPBACK_CLIENTS = ("127.", "::1", "::ffff:127.")


def install(app: Flask) -> None:
    app.before_request(_require_token if app.config["TOKEN"] else _require_loopback)
    app.before_request(_refuse_web_sites)
    CORS(app, resources=r"/v1/.*", origins=[EXTENSION_ORIGIN], always_send=False, max_age=7200)


def _require_loopback() -> None:
    # A site can point its own name at 127.0.0.1 (DNS rebinding), but then Host still holds that name.
    if not LOOPBACK_HOST.match(request.environ.get("HTTP_HOST", "")):
        raise ApiError(403, "foreign_host", "Without a token, the Host must be 127.0.0.1 or localhost.")
    if not (request.remote_addr or "").startswith(LOOPBACK_CLIENTS):
        raise ApiError(403, "foreign_client", "Without a token, this server answers its own computer only.")


def _require_token() -> None:
    # The pages hold nothing private, and a browser's preflight cannot carry a token.
    if request.blueprint == "pages" or request.method == "OPTIONS":
        return
    scheme, _, given = request.headers.get("Authorization", "").partition(" ")
    expected = current_app.config["TOKEN"]
    if scheme.lower() != "bearer" or not hmac.compare_digest(given.encode("latin-1"), expected.encode()):
        raise ApiError(401, "unauthorized", "This server needs its token, as `Authorization: Bearer TOKEN`.")


def _refuse_web_sites() -> None:
    origin = request.environ.get("HTTP_ORIGIN")
    if origin is None or EXTENSION_ORIGIN.match(origin):
        return
    # Behind a TLS proxy the page is https although the request arrives as http.
    if origin not in (f"http://{request.host}", f"https://{request.host}"):
        raise ApiError(403, "foreign_origin", "Only browser extensions and Winnow's own pages may call it.")
