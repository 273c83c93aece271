"""The browser's own windows, which WebDriver cannot reach: the toolbar's popup and the permission prompt."""

import os
import subprocess
import time
from contextlib import contextmanager

PROMPT_GUARD_SECONDS = 2  # Four times what Chromium takes. It gives no sign of when it is over.
ALLOW, DENY = ("Tab", "space"), ("Escape",)
POPUP = "chrome.extension.getViews({ type: 'popup' })[0]"


@contextmanager
def virtual_screen():
    """The name of a new X display. Xvfb picks a free one, and prints it when it is ready."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1300x950x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


class Desktop:
    def __init__(self, browser, display):
        self.browser = browser
        self.display = display

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        environment = {**os.environ, "DISPLAY": self.display}
        return subprocess.run(command, env=environment, capture_output=True, text=True).stdout

    def in_popup(self, expression):
        return self.browser.run(f"const popup = {POPUP}; return popup && ({expression})")

    @contextmanager
    def popup(self):
        """Open the real popup over the page. Meanwhile the driver is in the extension's window."""
        title = self.browser.driver.title
        with self.browser.extension_window():
            [page] = self.browser.wait(
                lambda: self.xdotool("search", "--onlyvisible", "--name", f"^{title}").split()
            )
            self.xdotool("windowraise", page, "windowfocus", "--sync", page, "key", "ctrl+shift+y")
            self.browser.wait(
                lambda: self.in_popup("popup.document.querySelector('body:not([aria-busy])') !== null")
            )
            yield

    def click_in_popup(self, selector):
        self.in_popup(f"popup.document.querySelector('{selector}').focus()")
        self.xdotool("key", "space")

    def answer_prompt(self, *keys):
        """The prompt closes the popup, starts on Deny, and ignores Allow at first, against hasty clicks."""
        self.browser.wait(lambda: not self.in_popup("true"))
        time.sleep(PROMPT_GUARD_SECONDS)
        self.xdotool("key", "--delay", 100, *keys)
