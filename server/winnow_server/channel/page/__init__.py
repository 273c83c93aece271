"""The page for deciding. It has a server of its own, which shows and does nothing without its secret."""

import hmac
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from flask import Flask, Response, current_app, request, send_from_directory
from jinja2 import ChoiceLoader, FileSystemLoader

from winnow_model.reports.page import FILTERS, TEMPLATES
from winnow_server import guards
from winnow_server.api import errors
from winnow_server.api.errors import ApiError
from winnow_server.channel.page import actions, views
from winnow_server.corrections import Corrections
from winnow_server.locations import extension_folder

if TYPE_CHECKING:
    from winnow_model.reviews import ReviewAnalyser

HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def create_page(secret: str, sentiment_model: Path | None = None) -> Flask:
    @cache
    def analyser() -> "ReviewAnalyser":
        from winnow_model.reviews import ReviewAnalyser

        return ReviewAnalyser.load(sentiment_model)

    app = Flask(__name__)
    app.config.update(TOKEN=None, SECRET=secret)
    app.extensions.update(analyser=analyser, corrections=Corrections())
    app.jinja_env.loader = ChoiceLoader([app.jinja_env.loader, FileSystemLoader(TEMPLATES)])  # type: ignore[list-item]
    app.jinja_env.filters.update(FILTERS)
    guards.install(app)
    errors.install(app)
    app.before_request(_require_secret)
    app.after_request(_add_headers)
    app.get("/", endpoint="shell")(lambda: app.send_static_file("index.html"))
    app.get("/report.css", endpoint="style")(lambda: send_from_directory(TEMPLATES, "report.css"))
    app.get("/icon.svg", endpoint="icon")(lambda: send_from_directory(extension_folder(), "icons/icon.svg"))
    app.register_blueprint(views.blueprint, url_prefix="/views")
    app.register_blueprint(actions.blueprint, url_prefix="/actions")
    return app


def _require_secret() -> None:
    """It travels in a header, because a browser would give a cookie to every server on this computer."""
    if request.endpoint in ("shell", "static", "style", "icon"):
        return
    given = request.headers.get("X-Winnow-Secret", "")
    if not hmac.compare_digest(given.encode(), current_app.config["SECRET"].encode()):
        raise ApiError(403, "no_secret", "Open this page by running `winnow channel review`.")


def _add_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    return response
