"""Finding and launching browsers, on stand-ins for each system's layout."""

from unittest.mock import Mock

import pytest
from selenium import webdriver
from selenium.common import WebDriverException

from winnow_model.errors import WinnowError
from winnow_server.browser import Browser, find, find_browsers, launch_first
from winnow_server.locations import extension_folder


@pytest.fixture(autouse=True)
def snaps(tmp_path, monkeypatch):
    monkeypatch.setattr(find, "SNAPS", tmp_path / "snap")
    for driver in ("Chrome", "Edge", "Firefox"):
        monkeypatch.setattr(webdriver, driver, Mock())
    return tmp_path / "snap"


@pytest.fixture
def ubuntu(snaps, stand_in, tmp_path):
    stand_in(snaps / "firefox/current/usr/lib/firefox/firefox")
    stand_in(snaps / "chromium/current/usr/lib/chromium-browser/chrome")
    stand_in("firefox", 'exec /snap/bin/firefox "$@"')
    snap = stand_in("snap")
    (snaps / "bin").mkdir()
    for link in [
        "bin/chromium",
        "bin/geckodriver",
        "snap/bin/chromium.chromedriver",
        "snap/bin/firefox.geckodriver",
    ]:
        (tmp_path / link).symlink_to(snap)


def test_a_snap_gets_its_own_program_and_driver(ubuntu, snaps):
    found = [(browser.program, browser.driver) for browser in find_browsers().values()]
    assert found == [
        (f"{snaps}/chromium/current/usr/lib/chromium-browser/chrome", f"{snaps}/bin/chromium.chromedriver"),
        (f"{snaps}/firefox/current/usr/lib/firefox/firefox", f"{snaps}/bin/firefox.geckodriver"),
    ]


def test_a_snap_loads_the_extension_from_the_home_folder(ubuntu, home):
    launch_first()
    options, _ = webdriver.Chrome.call_args.args
    assert f"--load-extension={home / 'winnow-extension'}" in options.arguments
    assert (home / "winnow-extension/manifest.json").is_file()


def test_another_firefox_does_not_get_the_snaps_driver(ubuntu, stand_in):
    program = stand_in("firefox-esr")
    assert find_browsers()["firefox"] == Browser("firefox", str(program), None)


def test_stock_windows_has_edge(stand_in, tmp_path, monkeypatch):
    monkeypatch.setenv("SystemDrive", str(tmp_path))
    program = stand_in(tmp_path / "Program Files (x86)/Microsoft/Edge/Application/msedge.exe")
    edge = launch_first()
    options, _ = webdriver.Edge.call_args.args
    assert (options.binary_location, options.enable_webextensions) == (str(program), True)
    edge.webextension.install.assert_called_once_with(path=str(extension_folder()))


def test_a_browser_that_fails_gives_way_to_the_next(ubuntu):
    webdriver.Chrome.side_effect = WebDriverException("the driver is too old")
    assert launch_first() is webdriver.Firefox.return_value
    with pytest.raises(WinnowError, match="Cannot start chromium: the driver is too old"):
        launch_first("chromium")
    with pytest.raises(WinnowError, match="Cannot find edge"):
        launch_first("edge")
