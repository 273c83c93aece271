"""Start a browser with the extension installed, in a fresh profile that is thrown away afterwards."""

import os
import shutil
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.remote.webdriver import WebDriver

from winnow_model.errors import WinnowError
from winnow_server.locations import extension_folder

# Commands on PATH, then the places where the macOS and Windows installers put them.
PROGRAMS = {
    "chromium": ["chromium", "chromium-browser", "/Applications/Chromium.app/Contents/MacOS/Chromium"],
    "chrome": [
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
        r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
    ],
    "firefox": [
        "firefox",
        "firefox-esr",
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        r"%ProgramFiles%\Mozilla Firefox\firefox.exe",
    ],
}
QUIET = ["--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"]


@dataclass(frozen=True)
class Browser:
    """An installed browser. Without a `driver` on PATH, Selenium downloads one at launch."""

    name: str
    program: str
    driver: str | None

    def launch(
        self,
        *,
        extension: Path | None = None,
        headless: bool = False,
        arguments: Sequence[str] = (),
        driver_arguments: Sequence[str] = (),
        preferences: Mapping[str, str | int | bool] | None = None,
        accept_insecure_certs: bool = False,
    ) -> WebDriver:
        """The caller quits what this returns. `preferences` are Firefox's about:config settings."""
        os.environ.setdefault("SE_AVOID_STATS", "true")
        options = webdriver.FirefoxOptions() if self.name == "firefox" else webdriver.ChromeOptions()
        options.binary_location = self.program
        options.accept_insecure_certs = accept_insecure_certs
        for argument in [*arguments, "--headless"] if headless else arguments:
            options.add_argument(argument)
        folder = str(extension or extension_folder())
        # Ctrl+C must not reach a visible browser's driver, which deletes the profile only when asked to quit.
        service = {"service_args": driver_arguments, "popen_kw": {"start_new_session": not headless}}
        try:
            if isinstance(options, webdriver.FirefoxOptions):
                for name, value in (preferences or {}).items():
                    options.set_preference(name, value)
                return self._launch_firefox(options, service, folder)
            return self._launch_chrome(options, service, folder)
        except WebDriverException as error:
            cause = (error.msg or type(error).__name__).splitlines()[0]
            raise WinnowError(f"Cannot start {self.name}: {cause}") from error

    def _launch_firefox(
        self, options: webdriver.FirefoxOptions, service: dict[str, Any], folder: str
    ) -> WebDriver:
        firefox = webdriver.Firefox(options, webdriver.FirefoxService(self.driver, **service))
        firefox.install_addon(folder, temporary=True)
        return firefox

    def _launch_chrome(
        self, options: webdriver.ChromeOptions, service: dict[str, Any], folder: str
    ) -> WebDriver:
        for argument in QUIET:
            options.add_argument(argument)
        if sys.platform == "linux" and os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        # Google's own build ignores --load-extension, but takes extensions through WebDriver BiDi.
        through_bidi = self.name == "chrome"
        if through_bidi:
            options.enable_bidi = options.enable_webextensions = True
        else:
            options.add_argument(f"--load-extension={folder}")
        chrome = webdriver.Chrome(options, webdriver.ChromeService(self.driver, **service))
        if through_bidi:
            chrome.webextension.install(path=folder)
        return chrome


def find_browsers() -> dict[str, Browser]:
    """The installed browsers by name, first those that need no driver download."""
    found = []
    for name, places in PROGRAMS.items():
        programs = (shutil.which(os.path.expandvars(place)) for place in places)
        if program := next(filter(None, programs), None):
            driver = shutil.which("geckodriver" if name == "firefox" else "chromedriver")
            found.append(Browser(name, program, driver))
    return {browser.name: browser for browser in sorted(found, key=lambda browser: not browser.driver)}


def has_display() -> bool:
    return sys.platform != "linux" or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
