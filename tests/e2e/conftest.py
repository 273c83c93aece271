import os
import shutil

import pytest

pytest.register_assert_rewrite("e2e.harness")

from e2e.harness.browser import Browser  # noqa: E402
from e2e.harness.desktop import Desktop, virtual_screen  # noqa: E402
from e2e.harness.drivers import INSTALL_COMMANDS, is_installed  # noqa: E402
from e2e.harness.sites import Sites  # noqa: E402
from e2e.harness.winnow_process import WinnowProcess  # noqa: E402

give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """Run each browser's tests together, so that it starts once."""
    yield
    items.sort(
        key=lambda item: item.callspec.params.get("browser_name", "") if hasattr(item, "callspec") else ""
    )


@pytest.fixture(scope="session")
def sites():
    sites = Sites()
    sites.start()
    yield sites
    sites.stop()


@pytest.fixture(scope="session")
def default_server(tmp_path_factory):
    """The server that browsers reach at the default address. It runs once a test asks for `server`."""
    return WinnowProcess(tmp_path_factory.mktemp("winnow-home"))


@pytest.fixture(scope="session")
def server(default_server):
    """The real server with the shipped models, shared by all tests."""
    default_server.start()
    yield default_server
    default_server.stop()


@pytest.fixture
def own_server(browser, winnow_home):
    """A real server for one test to start, stop and store corrections in. It begins stopped."""
    process = WinnowProcess(winnow_home)
    browser.set_settings({"serverUrl": process.url})
    yield process
    process.stop()


@pytest.fixture(scope="session", params=["chromium", "firefox"])
def browser_name(request):
    if not is_installed(request.param):
        give_up(f"needs {request.param} and its driver: {INSTALL_COMMANDS[request.param]}")
    return request.param


@pytest.fixture(scope="session")
def running_browser(browser_name, sites, default_server, tmp_path_factory):
    browser = Browser(browser_name, tmp_path_factory.mktemp(browser_name), sites, default_server.port)
    yield browser
    browser.quit()


@pytest.fixture
def browser(running_browser):
    """Each browser in turn, with the settings of a fresh install."""
    yield running_browser
    running_browser.reset()


@pytest.fixture
def own_browser(browser_name, sites, default_server, tmp_path):
    """For a test that changes the extension or its permissions for good."""
    browser = Browser(browser_name, tmp_path, sites, default_server.port)
    yield browser
    browser.quit()


@pytest.fixture
def desktop(browser_name, sites, default_server, tmp_path):
    """Chromium on a screen of its own, with its real popup and prompts."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        give_up("needs Xvfb and xdotool: sudo apt-get install xvfb xdotool")
    with virtual_screen() as display:
        browser = Browser(browser_name, tmp_path, sites, default_server.port, display=display)
        try:
            yield Desktop(browser, display)
        finally:
            browser.quit()
