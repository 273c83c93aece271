"""One browser as the tests see it: a tab for pages, and a window from which to use the extension's APIs."""

import json
import shutil
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest
from selenium.common.exceptions import (
    ElementNotInteractableException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from e2e.harness.drivers import ORIGINS, STARTERS

EXTENSION = Path(__file__).parents[3] / "extension"
PATIENCE_SECONDS = 30
CENTRE = (
    "const box = arguments[0].getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2]"
)

chromium_only = pytest.mark.parametrize("browser_name", ["chromium"], indirect=True)
firefox_only = pytest.mark.parametrize("browser_name", ["firefox"], indirect=True)


def copy_extension(folder):
    """The extension plus an empty page to run scripts in, with the review script also on `*.test` hosts.

    It has access to granted.example, since a headless browser has neither a toolbar icon nor a prompt.
    A key does what a click on the icon does, wherever a version of the browser puts the icon.
    """
    shutil.copytree(EXTENSION, folder)
    (folder / "blank.html").write_text("<!doctype html><title>Blank</title>")
    manifest = json.loads((folder / "manifest.json").read_text())
    manifest["host_permissions"].append("*://granted.example/*")
    manifest["commands"] = {"_execute_action": {"suggested_key": {"default": "Ctrl+Shift+Y"}}}
    for entry in manifest["content_scripts"]:
        if "reviews/start.js" in entry["js"]:
            entry["matches"].append("https://*.test/*")
    (folder / "manifest.json").write_text(json.dumps(manifest))
    return folder


class Browser:
    def __init__(self, name, folder, sites, server_port, **launch_options):
        self.name = name
        self.origin = ORIGINS[name]
        self.sites = sites
        self.downloads = folder / "downloads"
        self.downloads.mkdir()
        (folder / "profile").mkdir()
        self.extension = copy_extension(folder / "extension")
        self._launch = partial(
            STARTERS[name], self.extension, folder, sites.server_port, server_port, **launch_options
        )
        self.start()

    def start(self):
        self.driver = self._launch()
        self._extension_window = self.driver.current_window_handle
        self.wait(self._open_blank_extension_page)
        self.driver.switch_to.new_window("window")
        self.driver.set_window_size(1280, 900)

    def _open_blank_extension_page(self):
        self.driver.get(f"{self.origin}/blank.html")
        return self.driver.title == "Blank"

    def quit(self):
        self.driver.quit()

    def open(self, url, html=None, content_type="text/html"):
        """Go to `url`, first putting `html` there if it is given."""
        if html is not None:
            self.sites.add(url, html, content_type)
        self.driver.get(url)

    def run(self, script, *arguments):
        """Run a function body in the page. It may `await`, and gets `arguments`."""
        return self.driver.execute_script(f"return (async () => {{ {script} }})()", *arguments)

    def find(self, selector):
        return self.wait(lambda: self.find_all(selector))[0]

    def find_all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def double_click(self, element, until):
        """Two clicks at one spot, the second once `until()` says that the first has had its effect."""
        x, y = self.run(CENTRE, element)
        for count in (1, 2):
            for kind in ("mouseMoved", "mousePressed", "mouseReleased"):
                event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": count}
                self.driver.execute_cdp_cmd("Input.dispatchMouseEvent", event)
            self.wait(until)

    def wait(self, condition):
        """The first truthy value of `condition()`."""
        not_yet = [StaleElementReferenceException, ElementNotInteractableException]
        waiter = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05, not_yet)
        return waiter.until(lambda _: condition())

    def expect(self, read, expected):
        """Wait until `read()` gives `expected`, and show the difference if it never does."""
        try:
            self.wait(lambda: read() == expected)
        except TimeoutException:
            assert read() == expected

    @contextmanager
    def extension_window(self):
        page = self.driver.current_window_handle
        self.driver.switch_to.window(self._extension_window)
        try:
            yield
        finally:
            self.driver.switch_to.window(page)

    def run_in_extension(self, script, *arguments):
        """Like `run`, with the `chrome` APIs, and `tabId` for the tab that shows the page."""
        find_tab = """
            const here = await chrome.tabs.getCurrent();
            const tabs = await chrome.tabs.query({ active: true });
            const tabId = tabs.find((tab) => tab.id !== here.id).id;
        """
        with self.extension_window():
            return self.run(find_tab + script, *arguments)

    def set_settings(self, settings):
        """Write stored keys, such as {"mode": "hide", "sites:shop.test": "off"}."""
        self.run_in_extension("await chrome.storage.local.set(arguments[0])", settings)

    def stored_settings(self):
        return self.run_in_extension("return chrome.storage.local.get(null)")

    def reset(self):
        self.driver.get("about:blank")
        self.run_in_extension("await chrome.storage.local.clear()")

    def badge(self):
        return self.run_in_extension("return chrome.action.getBadgeText({ tabId })")

    def icon_title(self):
        return self.run_in_extension("return chrome.action.getTitle({ tabId })")

    @contextmanager
    def popup(self):
        """Show the popup of the page's tab, and act on it within the block."""
        tab_id = self.run_in_extension("return tabId")
        with self.extension_window():
            self.driver.get(f"{self.origin}/popup/popup.html?tab={tab_id}")
            try:
                self.find("body:not([aria-busy])")
                yield
            finally:
                self._open_blank_extension_page()
