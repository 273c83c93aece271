"""Start a browser with the extension installed, in a fresh profile that is thrown away afterwards."""

import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.remote.webdriver import WebDriver

from winnow_model.errors import WinnowError
from winnow_server import extension_copy
from winnow_server.locations import extension_folder

QUIET = ["--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
ChromeOrEdgeOptions = webdriver.ChromeOptions | webdriver.EdgeOptions
OPTIONS: dict[str, type[ChromeOrEdgeOptions | webdriver.FirefoxOptions]] = {
    "edge": webdriver.EdgeOptions,
    "firefox": webdriver.FirefoxOptions,
}
# Ctrl+C must not reach a visible browser's driver, which deletes the profile only when asked to quit.
OWN_PROCESS_GROUP = {
    "start_new_session": True,
    "creation_flags": getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
}


@dataclass(frozen=True)
class Browser:
    """An installed browser. Without a `driver` on PATH, Selenium downloads one at launch."""

    name: str
    program: str
    driver: str | None
    is_snap: bool = False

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
        os.environ.setdefault("SE_SKIP_DRIVER_IN_PATH", "true")  # It would take a snap's for any browser.
        options = OPTIONS.get(self.name, webdriver.ChromeOptions)()
        options.binary_location = self.program
        options.accept_insecure_certs = accept_insecure_certs
        for argument in [*arguments, "--headless"] if headless else arguments:
            options.add_argument(argument)
        # A snap can read only what lies in the home folder and is not hidden.
        folder = str(extension or (extension_copy.update() if self.is_snap else extension_folder()))
        service = {"service_args": driver_arguments, "popen_kw": {} if headless else dict(OWN_PROCESS_GROUP)}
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

    def _launch_chrome(self, options: ChromeOrEdgeOptions, service: dict[str, Any], folder: str) -> WebDriver:
        for argument in QUIET:
            options.add_argument(argument)
        if sys.platform == "linux" and os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        # Chrome and Edge ignore --load-extension, but take extensions through WebDriver BiDi.
        through_bidi = self.name != "chromium"
        if through_bidi:
            options.enable_bidi = options.enable_webextensions = True
        else:
            options.add_argument(f"--load-extension={folder}")
        chrome: WebDriver
        if isinstance(options, webdriver.EdgeOptions):
            chrome = webdriver.Edge(options, webdriver.EdgeService(self.driver, **service))
        else:
            chrome = webdriver.Chrome(options, webdriver.ChromeService(self.driver, **service))
        if through_bidi:
            chrome.webextension.install(path=folder)
        return chrome
