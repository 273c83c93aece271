import dataclasses

import pytest

from e2e.harness.browser import chromium_only
from e2e.harness.drivers import ORIGINS
from winnow_server.browser import find_browsers


def try_text(browser, text, endpoint):
    browser.run("document.querySelector('textarea').value = arguments[0]", text)
    browser.find(f"button[value={endpoint}]").click()
    return browser.find("#answer strong").text


@pytest.mark.parametrize(
    ("text", "endpoint", "headline"),
    [
        ("Which oil did you finish it with?", "comments", "Not spam"),
        ("Terrible. It broke at once, avoid.", "reviews", "Negative"),
        ("a" * 20_001, "comments", "No verdict"),
    ],
    ids=["comment", "review", "too long"],
)
def test_the_start_page_judges_any_text(browser, server, text, endpoint, headline):
    browser.open(server.url)
    assert try_text(browser, text, endpoint) == headline


def test_the_start_page_notices_that_the_server_has_stopped(browser, own_server):
    own_server.start()
    browser.open(own_server.url)
    own_server.stop()
    assert try_text(browser, "hello", "comments") == "The server is off"


@chromium_only
def test_the_extension_installs_in_the_way_that_googles_chrome_needs(browser_name):
    as_chrome = dataclasses.replace(find_browsers()[browser_name], name="chrome")
    with as_chrome.launch(headless=True, arguments=["--host-resolver-rules=MAP * ~NOTFOUND"]) as driver:
        driver.get(f"{ORIGINS[browser_name]}/manifest.json")
        assert '"manifest_version"' in driver.page_source
