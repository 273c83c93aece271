import dataclasses

import pytest

from e2e.harness.browser import chromium_only
from e2e.harness.drivers import ORIGINS
from winnow_server.browser import find_browsers
from winnow_server.command import winnow_command


def answer(browser):
    return browser.find("#answer").text


def try_text(browser, text, endpoint="comments"):
    browser.run("document.querySelector('textarea').value = arguments[0]", text)
    browser.find(f"button[value={endpoint}]").click()
    return browser.find("#answer strong").text


def steps_done(browser):
    return [step.get_attribute("id") for step in browser.find_all("[id^=step][data-done]")]


@pytest.mark.parametrize(
    ("text", "endpoint", "headline"),
    [
        ("Which oil did you finish it with?", "comments", "Not spam"),
        ("Terrible. It broke at once, avoid.", "reviews", "Negative"),
    ],
    ids=["comment", "review"],
)
def test_the_start_page_judges_any_text(browser, server, text, endpoint, headline):
    browser.open(server.url)
    assert try_text(browser, text, endpoint) == headline


def test_the_start_page_notices_that_the_server_has_stopped(browser, own_server):
    own_server.start()
    browser.open(own_server.url)
    own_server.stop()
    assert try_text(browser, "hello", "comments") == "The server is off"
    assert answer(browser).endswith(f"Start it with: {winnow_command()} serve --port {own_server.port}")


def test_a_verdict_goes_when_the_text_changes(browser, server):
    browser.open(server.url)
    try_text(browser, "Which oil did you finish it with?")
    browser.find("textarea").send_keys("!")
    assert answer(browser) == ""


def test_a_near_miss_does_not_look_safe(browser, server):
    browser.open(server.url)
    browser.run(
        "window.fetch = async () => Response.json({ results: [{ spam: false, score: 0.49, reasons: [] }] })"
    )
    assert try_text(browser, "Nice video") == "Doubtful, but not flagged"


def test_too_long_a_text_is_told_the_limit(browser, server):
    browser.open(server.url)
    try_text(browser, "🚲" * 20_001)
    assert answer(browser) == "No verdict\nThis text has 20,001 characters. The limit is 20,000."


@chromium_only
def test_a_wrong_token_is_not_blamed_on_the_server(browser, own_server, monkeypatch):
    monkeypatch.setenv("WINNOW_TOKEN", "s3-cret")
    own_server.start()
    browser.open(own_server.url)
    for token, expected in [
        ("s3\u2013cret", "holds “\u2013”"),
        ("other", "not this server's"),
        (" s3-cret ", "Not spam"),
    ]:
        browser.find("[name=token]").clear()
        browser.find("[name=token]").send_keys(token)
        try_text(browser, "Which oil did you finish it with?")
        assert expected in answer(browser)


def test_the_steps_are_ticked_as_the_extension_answers(browser, server):
    browser.open(server.url)
    browser.expect(lambda: steps_done(browser), ["step-load"])
    assert server.url in browser.find("#connect-address").text

    browser.set_settings({"serverUrl": server.url})

    browser.expect(lambda: steps_done(browser), ["step-load", "step-connect"])


@chromium_only  # The driver hands Firefox a zip of the folder, which no update reaches.
def test_the_start_page_makes_an_updated_extension_reload(own_browser, server):
    own_browser.open("chrome://extensions")  # Without this mode it switches a reloaded folder off.
    own_browser.run("await chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true })")
    greeting = own_browser.extension / "background/greeting.js"
    greeting.write_text('export const greet = () => ({ usesThisServer: true, problem: "New code" });')
    (own_browser.extension / "background/build.js").write_text('export const BUILD = "next";')

    own_browser.open(server.url)

    own_browser.expect(lambda: own_browser.find("#connect-problem").text, "New code")


@chromium_only
def test_the_extension_installs_in_the_way_that_googles_chrome_needs(browser_name):
    as_chrome = dataclasses.replace(find_browsers()[browser_name], name="chrome")
    with as_chrome.launch(headless=True, arguments=["--host-resolver-rules=MAP * ~NOTFOUND"]) as driver:
        driver.get(f"{ORIGINS[browser_name]}/manifest.json")
        assert '"manifest_version"' in driver.page_source
