"""What a site on which Winnow does not run can fetch of it."""

from e2e.harness.browser import chromium_only


@chromium_only  # In Firefox a site does not know the extension's address.
def test_a_site_gets_only_the_review_scripts_modules(browser):
    paths = [
        "common/i18n.js",
        "manifest.json",
        "private/version.js",
        "youtube/main.js",
        "background/build.js",
    ]
    browser.open("https://stranger.example/", "<title>Stranger</title>")

    fetch = "return fetch(arguments[0]).then(({ ok }) => ok, () => false)"
    assert [path for path in paths if browser.run(fetch, f"{browser.origin}/{path}")] == ["common/i18n.js"]
