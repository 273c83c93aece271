"""The start page, and two demo pages of invented content for the extension to work on."""

import tomllib
from pathlib import Path

from flask import Blueprint, Response, current_app, render_template, request, send_from_directory

from winnow_model.schema import MAX_CHARACTERS
from winnow_server import extension_copy
from winnow_server.api.routes import VERSION
from winnow_server.autostart import login_item
from winnow_server.command import winnow_command
from winnow_server.locations import DEFAULT_PORT, extension_folder

DEMOS = Path(__file__).parent / "demos"

blueprint = Blueprint("pages", __name__, template_folder="templates", static_folder="static")


@blueprint.get("/")
def start() -> str:
    # Anyone may see a shared server's start page, so there it says nothing of the computer.
    local = None if current_app.config["TOKEN"] else _this_computer()
    return render_template("start.html", version=VERSION, max_characters=MAX_CHARACTERS, local=local)


def _this_computer() -> dict[str, object]:
    port = int(request.environ["SERVER_PORT"])
    return {
        "command": winnow_command(),
        "port_option": "" if port == DEFAULT_PORT else f" --port {port}",
        "starts_at_login": login_item().port() == port,
        "folder": extension_copy.folder(),
        "folder_is_current": extension_copy.is_current(),
        "problem": current_app.extensions["corrections"].state()[1],
    }


@blueprint.get("/winnow-demo/hello")
def hello() -> str:
    """The extension runs on this page, and from there tells the start page how far it is set up."""
    return "<!doctype html><title>Winnow</title>"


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
    ancestors = "self" if request.endpoint == "pages.hello" else "none"
    response.headers["Content-Security-Policy"] = f"frame-ancestors '{ancestors}'"
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
