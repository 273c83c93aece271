"""The start page, and two demo pages of invented content for the extension to work on."""

import tomllib
from pathlib import Path

from flask import Blueprint, Response, current_app, render_template, send_from_directory

from winnow_server.api.routes import VERSION
from winnow_server.locations import extension_folder

DEMOS = Path(__file__).parent / "demos"

blueprint = Blueprint("pages", __name__, template_folder="templates", static_folder="static")


@blueprint.get("/")
def start() -> str:
    # Anyone may see a shared server's start page, so there it names no paths.
    if current_app.config["TOKEN"]:
        return render_template("start.html", version=VERSION)
    _, problem = current_app.extensions["corrections"].state()
    return render_template("start.html", version=VERSION, folder=extension_folder(), problem=problem)


@blueprint.get("/winnow-demo/<any(comments, reviews):name>")
def demo(name: str) -> str:
    content = tomllib.loads((DEMOS / f"{name}.toml").read_text(encoding="utf-8"))
    return render_template(f"{name}.html", **content)


@blueprint.get("/icon.svg")
def icon() -> Response:
    return send_from_directory(extension_folder(), "icons/icon.svg")


@blueprint.after_request
def forbid_embedding(response: Response) -> Response:
    """Other sites may not frame these pages, nor load their parts to learn that Winnow is installed."""
    response.headers["Content-Security-Policy"] = "frame-ancestors 'none'"
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
