"""Find an installed browser, and start it with the extension."""

from winnow_server.browser.find import find_browsers, has_display, launch_first
from winnow_server.browser.launch import Browser

__all__ = ["Browser", "find_browsers", "has_display", "launch_first"]
