"""Browsers for the end-to-end tests: installed where that is possible, and otherwise named."""

import os
import shutil
import sys

from environment import PATH, PROGRAMS, VENV, call

CHROMIUM_COMMANDS = {
    "darwin": "brew install --cask chromium chromedriver",
    "win32": "choco install chromium chromedriver",
    "linux": "sudo apt-get install chromium chromium-driver",
}


def install_chromium() -> None:
    if _has("chromedriver") and (_has("chromium") or _has("chromium-browser")):
        return
    if not _apt_install("chromium", "chromium-driver", "fonts-noto-color-emoji"):
        command = CHROMIUM_COMMANDS.get(sys.platform, CHROMIUM_COMMANDS["linux"])
        print(f"The browser tests need Chromium and its driver. Install them with: {command}", flush=True)


def install_firefox() -> None:
    if not (_has("firefox") or _has("firefox-esr")):
        _apt_install("firefox-esr")
    if not _has("geckodriver"):
        # Debian does not package it.
        prefix = VENV / "geckodriver"
        call("micromamba", "create", "--yes", "--quiet", "-p", prefix, "-c", "conda-forge", "geckodriver")
        (PROGRAMS / "geckodriver").symlink_to(prefix / "bin/geckodriver")


def install_screen() -> None:
    """The test of the real popup presses the toolbar's button on a virtual screen."""
    if not (_has("Xvfb") and _has("xdotool")):
        _apt_install("xvfb", "xdotool")


def _has(program: str) -> bool:
    return shutil.which(program, path=PATH) is not None


def _apt_install(*packages: str) -> bool:
    """Install Debian packages, unless that would need a password."""
    if not (_has("apt-get") and os.geteuid() == 0):
        return False
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    call("apt-get", "update", "-qq")
    call("apt-get", "install", "-qq", "--yes", "--no-install-recommends", *packages)
    return True
