import json
import re
from importlib.metadata import version
from pathlib import Path
from typing import get_args

from winnow_model.schema import Kind

EXTENSION = Path(__file__).parents[2] / "extension"
MANIFEST = json.loads((EXTENSION / "manifest.json").read_text("utf-8"))
MESSAGES = json.loads((EXTENSION / "_locales/en/messages.json").read_text("utf-8"))


def test_the_extension_has_the_packages_version():
    assert MANIFEST["version"] == version("winnow")


def test_no_permission_is_added_unnoticed():
    assert MANIFEST["permissions"] == ["activeTab", "scripting", "storage"]
    assert MANIFEST["host_permissions"] == ["http://127.0.0.1/*", "http://localhost/*"]


def test_every_string_in_use_exists():
    sources = [path.read_text("utf-8") for pattern in ("*.js", "*.html") for path in EXTENSION.rglob(pattern)]
    used = {key for source in sources for key in re.findall(r'(?:\bt\(|data-text=)"(\w+)"', source)}

    assert used | {f"kind_{kind}" for kind in get_args(Kind)} <= MESSAGES.keys()


def test_sites_can_load_only_what_the_content_scripts_import():
    def imported(path):
        names = re.findall(r'^(?:import .*|}) from "(.+)";', path.read_text("utf-8"), re.MULTILINE)
        return {(path.parent / name).resolve() for name in names}

    [for_every_site] = [
        entry for entry in MANIFEST["web_accessible_resources"] if "https://*/*" in entry["matches"]
    ]
    assert for_every_site["resources"] == ["common/*", "reviews/*"]
    scripts = [path for folder in ("common", "reviews") for path in (EXTENSION / folder).rglob("*.js")]
    needed = set().union(*map(imported, scripts))
    assert {path for path in needed if not path.is_relative_to(EXTENSION / "reviews")} == set(
        (EXTENSION / "common").iterdir()
    )
