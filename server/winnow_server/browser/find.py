"""Where each system keeps its browsers and their drivers."""

import os
import shutil
import sys
from pathlib import Path
from typing import Any

from selenium.webdriver.remote.webdriver import WebDriver

from winnow_model.errors import WinnowError
from winnow_server.browser.launch import Browser

# Commands on PATH, then the places where the macOS and Windows installers put them.
PROGRAMS = {
    "chromium": ["chromium", "chromium-browser", "/Applications/Chromium.app/Contents/MacOS/Chromium"],
    "chrome": [
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "${ProgramFiles}/Google/Chrome/Application/chrome.exe",
        "${LocalAppData}/Google/Chrome/Application/chrome.exe",
    ],
    "edge": [
        "microsoft-edge",
        "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
        "${SystemDrive}/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
        "${ProgramFiles}/Microsoft/Edge/Application/msedge.exe",
    ],
    "firefox": [
        "firefox",
        "firefox-esr",
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        "${ProgramFiles}/Mozilla Firefox/firefox.exe",
    ],
}
DRIVERS = {
    "chromium": "chromedriver",
    "chrome": "chromedriver",
    "edge": "msedgedriver",
    "firefox": "geckodriver",
}
# A snap works only with the driver inside it, and that driver cannot run the snap's launcher on PATH.
SNAPS = Path("/snap")
SNAP_PROGRAMS = {"chromium": "usr/lib/chromium-browser/chrome", "firefox": "usr/lib/firefox/firefox"}


def find_browsers() -> dict[str, Browser]:
    """The installed browsers by name, first those that need no driver download."""
    found = filter(None, (_installed(name) or _snap(name) for name in PROGRAMS))
    return {browser.name: browser for browser in sorted(found, key=lambda browser: not browser.driver)}


def launch_first(wanted: str | None = None, **options: Any) -> WebDriver:
    """Launch the `wanted` browser, or else the first that starts."""
    failures = []
    for name, browser in find_browsers().items():
        if wanted in (None, name):
            try:
                return browser.launch(**options)
            except WinnowError as error:
                failures.append(str(error))
    missing = f"Cannot find {wanted or 'Chromium, Chrome, Edge or Firefox'} on this computer."
    raise WinnowError("\n".join(failures) or missing)


def has_display() -> bool:
    return sys.platform != "linux" or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def _installed(name: str) -> Browser | None:
    program = next(filter(None, map(_find_program, PROGRAMS[name])), None)
    return Browser(name, program, _find_program(DRIVERS[name])) if program else None


def _snap(name: str) -> Browser | None:
    if name not in SNAP_PROGRAMS:
        return None
    program, driver = SNAPS / name / "current" / SNAP_PROGRAMS[name], SNAPS / f"bin/{name}.{DRIVERS[name]}"
    return Browser(name, str(program), str(driver), is_snap=True) if program.exists() else None


def _find_program(place: str) -> str | None:
    program = shutil.which(os.path.expandvars(place))
    return os.path.normpath(program) if program and not _launches_snap(Path(program)) else None


def _launches_snap(program: Path) -> bool:
    """It is a link to the `snap` command, or one of Ubuntu's scripts that call such a link."""
    with program.open("rb") as file:
        start = file.read(8192)
    return program.resolve().name == "snap" or (start.startswith(b"#!") and b"/snap/bin/" in start)
