import pytest

from e2e.harness.browser import chromium_only, firefox_only
from e2e.youtube.fake_youtube import FakeYouTube, ham, spam

SHOP = "<!doctype html><title>Shop</title><h1>A kettle</h1><p>It holds two litres.</p>"


def test_the_switch_undoes_every_mark_at_once_and_brings_them_back(youtube, browser, stand_in):
    youtube.open(spam("a"), ham("b"))
    youtube.expect_marks(a="spam", b="ham")

    with browser.popup():
        browser.expect(lambda: browser.find("#status").text, "1 of 2 looks like spam")
        browser.find("#enabled").click()
        browser.expect(lambda: browser.find("#status").text, "Switched off")
    youtube.expect_marks()
    assert "winnow" not in browser.run(
        "return document.body.outerHTML + document.documentElement.cloneNode().outerHTML"
    )
    browser.expect(browser.badge, "")

    with browser.popup():
        browser.find("#enabled").click()
    youtube.expect_marks(a="spam", b="ham")


def test_mode_and_sensitivity_apply_to_the_open_page(youtube, browser, stand_in):
    stand_in.is_spam = lambda comment, request: request["sensitivity"] == "high"
    youtube.open(ham("a"))
    youtube.expect_marks(a="ham")

    with browser.popup():
        browser.find("[value=hide]").click()
        browser.find("[value=high]").click()
        browser.expect(lambda: browser.find("#status").text, "1 of 1 looks like spam")

    browser.wait(lambda: not youtube.is_shown("a"))


def test_a_site_can_be_switched_off(youtube, browser, stand_in):
    youtube.open(spam("a"))
    youtube.expect_marks(a="spam")

    with browser.popup():
        browser.find("#site-off").click()

    youtube.expect_marks()
    assert browser.stored_settings()["sites:www.youtube.com"] == "off"


def test_a_site_typed_without_www_is_off_until_the_popup_lifts_it(youtube, browser, stand_in):
    browser.set_settings({"sites:youtube.com": "off"})
    youtube.open(spam("a"))

    with browser.popup():
        browser.expect(lambda: browser.find("#status").text, "Switched off")
        assert stand_in.requests == []
        browser.find("#site-off:checked").click()
        browser.expect(lambda: browser.find("#status").text, "1 of 1 looks like spam")

    youtube.expect_marks(a="spam")


def test_it_names_the_command_while_the_server_is_off(browser, stand_in):
    stand_in.stop()
    with browser.popup():
        browser.expect(lambda: browser.find("#command").text, "winnow serve")
        stand_in.start()
        browser.expect(lambda: browser.find("#server").text, f"Server running, version {stand_in.version}")
        assert not browser.find("#command").is_displayed()


@pytest.mark.parametrize(
    ("version", "advice"), [("99.0.0", "update the extension"), ("0.0.1", "update the server")]
)
def test_versions_that_do_not_fit_are_named(youtube, browser, stand_in, version, advice):
    stand_in.version = version
    youtube.open(spam("a"))

    youtube.expect_marks(a="spam")
    browser.expect(browser.badge, "!")
    assert advice in browser.icon_title()
    with browser.popup():
        browser.wait(lambda: advice in browser.find("#server").text)


def test_one_click_reads_a_page_that_winnow_does_not_know(browser, stand_in):
    browser.open("https://granted.example/kettle", SHOP)

    with browser.popup():
        assert browser.find("#status").text == "Not running on this page"
        browser.find("#run-once").click()
        browser.expect(lambda: browser.find("#status").text, "No reviews here")


@firefox_only  # A test cannot answer Chromium's prompt.
def test_all_sites_is_asked_for_and_given_back(browser, stand_in):
    def registered():
        scripts = browser.run("return chrome.scripting.getRegisteredContentScripts()")
        return [script["matches"] for script in scripts]

    browser.open("https://granted.example/kettle", SHOP)
    with browser.popup():
        browser.find("#all-sites").click()
        browser.expect(registered, [["*://*/*"]])

    browser.open("https://shop.example/kettle", SHOP)
    with browser.popup():
        browser.expect(lambda: browser.find("#status").text, "No reviews here")
        browser.find("#all-sites").click()
        browser.expect(registered, [])
        browser.wait(lambda: not browser.run("return chrome.permissions.contains({ origins: ['*://*/*'] })"))


def grant_in_chromium(browser, origin):
    """What was once allowed on the browser's own page is then given without a prompt."""
    browser.open("chrome://extensions")
    extension_id = browser.origin.removeprefix("chrome-extension://")
    browser.run("await chrome.developerPrivate.addHostPermission(...arguments)", extension_id, origin)
    request = f"chrome.permissions.request({{ origins: ['{origin}'] }})"
    with browser.extension_window():
        as_if_clicked = {"expression": request, "userGesture": True, "awaitPromise": True}
        browser.driver.execute_cdp_cmd("Runtime.evaluate", as_if_clicked)


@chromium_only
def test_giving_back_all_sites_keeps_the_single_sites_and_the_server(own_browser, server):
    def has(origin):
        return own_browser.run("return chrome.permissions.contains({ origins: [...arguments] })", origin)

    for site in ("shop.example", "*"):
        grant_in_chromium(own_browser, f"*://{site}/*")
        own_browser.set_settings({f"reviewSites:{site}": "always"})
    own_browser.open("https://shop.example/kettle", SHOP)

    with own_browser.popup():
        own_browser.find("#all-sites:checked").click()
        own_browser.wait(lambda: not has("*://*/*") and has("*://shop.example/*"))

    own_browser.open("https://shop.example/another-kettle", SHOP)
    own_browser.wait(lambda: "No reviews here" in own_browser.icon_title())
    youtube = FakeYouTube(own_browser)
    youtube.open(ham("a"))
    youtube.expect_marks(a="ham")


def test_always_on_this_site_outlasts_the_visit(browser, stand_in):
    browser.open("https://granted.example/kettle", SHOP)
    with browser.popup():
        browser.find("#always-here").click()
        browser.wait(lambda: browser.run("return chrome.scripting.getRegisteredContentScripts()"))

    browser.open("https://granted.example/another-kettle", SHOP)

    with browser.popup():
        browser.expect(lambda: browser.find("#status").text, "No reviews here")
        assert browser.find("#always-here").is_selected()


def test_an_embedded_player_does_not_make_a_page_count_as_youtube(browser, stand_in):
    browser.sites.add("https://www.youtube.com/embed/first", "<!doctype html><title>Player</title>")
    browser.open(
        "https://granted.example/kettle", f'{SHOP}<iframe src="https://www.youtube.com/embed/first"></iframe>'
    )

    with browser.popup():
        assert browser.find("#status").text == "Not running on this page"
        assert browser.find("#site-name").text == "granted.example"
