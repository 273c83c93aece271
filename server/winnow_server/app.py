"""The app factory."""

import os
from pathlib import Path

from flask import Flask

from winnow_server import guards, pages
from winnow_server.api import errors, routes
from winnow_server.api.messages import MAX_BYTES
from winnow_server.corrections import Corrections
from winnow_server.models import Models


def create_app(
    *,
    spam_model: Path | str | None = None,
    sentiment_model: Path | str | None = None,
    token: str | None = None,
) -> Flask:
    """Build the WSGI app. Without a `token`, here or in $WINNOW_TOKEN, it answers this computer only."""
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MAX_BYTES
    app.config["TOKEN"] = token or os.environ.get("WINNOW_TOKEN")
    app.extensions["models"] = Models(spam_model, sentiment_model)
    app.extensions["corrections"] = Corrections()
    guards.install(app)
    errors.install(app)
    app.register_blueprint(routes.blueprint)
    app.register_blueprint(pages.blueprint)
    return app
