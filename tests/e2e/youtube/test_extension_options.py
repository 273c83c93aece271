import json

import pytest
from selenium.webdriver import Keys

from e2e.harness.browser import chromium_only, firefox_only
from e2e.youtube.fake_youtube import spam


@pytest.fixture
def options(browser, stand_in):
    browser.open(f"{browser.origin}/options/options.html")
    browser.find("body:not([aria-busy])")
    return browser


def entries(options, list_id):
    return [entry.text for entry in options.find_all(f"#{list_id} li")]


def save_server(options, address, token=""):
    for selector, value in [("#server-url", address), ("#token", token)]:
        options.find(selector).clear()
        options.find(selector).send_keys(value)
    options.find("#server-form button").click()


def choose_file(options, path, content):
    path.write_text(content, "utf-8")
    options.run("document.querySelector('#import-file').hidden = false")
    options.find("#import-file").send_keys(str(path))


def import_result(options):
    return options.wait(lambda: options.find("#import-result").text)


def import_file(options, path, content):
    choose_file(options, path, content)
    options.find("#import-accept").click()
    return import_result(options)


def test_a_token_is_asked_for_and_sent(youtube, options, stand_in):
    stand_in.token = "s3cret"
    save_server(options, stand_in.url, "wrong")
    options.wait(lambda: "needs a valid token" in options.find("#server").text)

    save_server(options, f" localhost:{stand_in.port}/ ", "s3cret")
    options.wait(lambda: "Server running" in options.find("#server").text)

    assert options.stored_settings()["serverUrl"] == f"http://localhost:{stand_in.port}"
    youtube.open(spam("a"))
    youtube.expect_marks(a="spam")


@firefox_only  # A test cannot answer Chromium's prompt.
def test_a_server_elsewhere_is_reached_through_an_optional_permission(youtube, options, stand_in):
    access = {"origins": ["http://shared.example/*"]}
    assert not options.run("return chrome.permissions.contains(arguments[0])", access)

    save_server(options, f"http://shared.example:{stand_in.port}")

    options.wait(lambda: "shared.example" in options.stored_settings()["serverUrl"])
    youtube.open(spam("a"))
    youtube.expect_marks(a="spam")
    assert options.run_in_extension("return chrome.permissions.contains(arguments[0])", access)


def test_a_bad_address_is_not_saved(options, stand_in):
    options.wait(lambda: options.find("#server").text)
    save_server(options, "ftp://somewhere")

    options.wait(lambda: "Not saved" in options.find("#server").text)
    assert options.stored_settings()["serverUrl"] == stand_in.url


def test_lists_take_what_people_paste(options):
    options.find("#blocked textarea").send_keys("Sam, https://www.youtube.com/@Kim/videos", Keys.ENTER)
    options.expect(lambda: entries(options, "blocked"), ["@kim", "@sam"])

    options.find("#allowed textarea").send_keys("@SAM", Keys.ENTER)
    options.expect(lambda: entries(options, "blocked"), ["@kim"])
    options.find("#blocked li button").click()
    options.expect(lambda: entries(options, "blocked"), [])
    assert entries(options, "allowed") == ["@sam"]


def test_a_link_without_a_handle_is_refused_and_stays_for_mending(options):
    field = options.find("#blocked textarea")
    field.send_keys("Sam, youtube.com/channel/UCx", Keys.ENTER)
    assert "“youtube.com/channel/UCx” holds no handle" in field.get_property("validationMessage")
    assert entries(options, "blocked") == []

    field.send_keys(Keys.BACKSPACE * len("youtube.com/channel/UCx"), Keys.ENTER)
    options.expect(lambda: entries(options, "blocked"), ["@sam"])


def test_a_site_typed_with_a_star_or_without_its_ending_is_off(youtube, options, stand_in):
    options.find("#sitesOff textarea").send_keys("*.ebay.com, youtube", Keys.ENTER)
    options.expect(lambda: entries(options, "sitesOff"), ["ebay.com", "youtube"])

    youtube.open(spam("a"))

    options.expect(options.icon_title, "Winnow: Switched off")


@chromium_only  # WebDriver has no way to pause between the clicks of a double click.
def test_a_double_click_removes_one_entry_and_that_can_be_undone(options):
    options.set_settings({f"authors:@{name}": "allow" for name in ("aaa", "bbb", "ccc")})
    options.expect(lambda: len(entries(options, "allowed")), 3)

    options.double_click(
        options.find("#allowed li button"), until=lambda: "@aaa" not in entries(options, "allowed")
    )
    options.find("#allowed .notice button").click()

    options.expect(lambda: entries(options, "allowed"), ["@aaa", "@bbb", "@ccc"])


def test_an_import_shows_its_changes_first_and_makes_only_the_ticked_ones(options, tmp_path):
    options.set_settings({"authors:@sam": "allow", "phrases:known": "block"})
    before = options.stored_settings()
    file = {"enabled": False, "authors:@Sam": "block", "authors:@kim": "block", "phrases:known": "block"}

    choose_file(options, tmp_path / "shared.json", json.dumps({"version": 1, **file}))

    options.expect(
        lambda: [label.text for label in options.find_all("#import-preview label")],
        [
            "Winnow: from On to Off",
            "@sam: from Allowed authors to Blocked authors",
            "Blocked authors: add 1 (@kim)",
        ],
    )
    assert options.stored_settings() == before
    for box in options.find_all("#import-preview input")[:2]:
        box.click()
    options.find("#import-accept").click()
    options.expect(options.stored_settings, {**before, "version": 1, "authors:@kim": "block"})


@firefox_only  # It can be told to allow without a prompt.
def test_imported_sites_say_that_they_lack_access_and_ask_for_it(options, tmp_path):
    content = {
        "version": 1,
        "reviewSites:imported.example": "always",
        "reviewSites:granted.example": "always",
    }
    import_file(options, tmp_path / "sites.json", json.dumps(content))
    options.wait(lambda: options.find("#missing-access span").text.endswith("no access: imported.example"))

    options.find("#missing-access button").click()

    options.wait(lambda: not options.find("#missing-access").is_displayed())
    options.open("https://imported.example/", "<title>Shop</title>")
    options.wait(lambda: options.icon_title().startswith("Winnow: "))


def test_writes_from_two_tabs_at_once_all_survive(options):
    write_many = """
        const { setListEntry, saveSettings } = await import(chrome.runtime.getURL("common/settings.js"));
        for (let n = 0; n < 20; n++) setListEntry("phrases", `${arguments[0]} ${n}`, "block");
        saveSettings(arguments[1]);
    """
    options.run(write_many, "here", {"mode": "hide"})
    options.run_in_extension(write_many, "there", {"sensitivity": "low"})

    options.expect(lambda: len(options.find_all("#phrases li")), 40)
    options.wait(lambda: options.stored_settings().items() >= {"mode": "hide", "sensitivity": "low"}.items())


def test_an_export_comes_back_whole_and_holds_no_secret(options, tmp_path):
    options.set_settings({"mode": "hide", "phrases:free gift": "block", "token": "s3cret"})
    options.find("#export").click()
    file = options.downloads / "winnow-settings.json"
    exported = options.wait(lambda: file.exists() and file.read_text("utf-8"))
    assert json.loads(exported) == {"version": 1, "mode": "hide", "phrases:free gift": "block"}

    options.run("await chrome.storage.local.remove(['mode', 'phrases:free gift'])")
    assert import_file(options, tmp_path / "saved.json", exported).endswith("imported: 2")
    assert options.stored_settings().items() >= json.loads(exported).items()


def test_an_import_cannot_redirect_what_is_read(options, stand_in, tmp_path):
    content = json.dumps({"version": 1, "serverUrl": "https://else.example", "authors:@Sam": "block"})

    import_file(options, tmp_path / "shared.json", content)

    assert options.stored_settings() == {"version": 1, "serverUrl": stand_in.url, "authors:@sam": "block"}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("not json", "not a Winnow settings file"),
        ('{"version": 2, "mode": "hide"}', "format 2"),
        ('{"version": 1, "mode": "hide", "authors:@sam": "maybe"}', "authors:@sam"),
    ],
)
def test_a_bad_import_changes_nothing(options, stand_in, tmp_path, content, message):
    choose_file(options, tmp_path / "bad.json", content)
    assert message in import_result(options)
    assert options.stored_settings() == {"serverUrl": stand_in.url}


def test_settings_of_a_newer_release_are_refused_and_kept(youtube, browser, stand_in):
    browser.set_settings({"version": 2, "mode": "blur"})
    youtube.open(spam("a"))

    browser.expect(browser.badge, "!")
    with browser.popup():
        assert "format 2" in browser.find("#status").text
        assert not browser.find("#enabled").is_enabled()
    assert browser.stored_settings() == {"version": 2, "mode": "blur", "serverUrl": stand_in.url}
