"""The page goes on working whatever happens, and Winnow never stops without saying so."""

import pytest

from e2e.harness.browser import chromium_only
from e2e.youtube.fake_youtube import ham, spam


def scroll_until_loaded(browser, batches):
    browser.wait(lambda: browser.run("scrollTo(0, 1e9); return site.batchesLoaded") >= batches)


def is_all_judged(browser):
    return not browser.find_all("[data-test]:not([data-winnow])")


def test_the_page_loads_on_while_the_server_is_down_and_catches_up_after(youtube, browser, stand_in):
    youtube.open(spam("a"))
    youtube.expect_marks(a="spam")
    stand_in.stop()

    youtube.call("loadEndlessly", "Nice wheel")
    scroll_until_loaded(browser, 3)
    youtube.expect_line("The Winnow server is off. Start it with “winnow serve”, as Winnow's popup shows.")
    browser.expect(browser.badge, "off")
    assert youtube.marks() == {"a": "spam"}

    stand_in.start()
    browser.wait(lambda: is_all_judged(browser))
    browser.expect(browser.badge, "1")


def test_the_page_loads_on_while_the_server_is_slow(youtube, browser, stand_in):
    stand_in.slow_videos.add("first")
    youtube.open()

    youtube.call("loadEndlessly", "Nice wheel")
    scroll_until_loaded(browser, 4)
    assert youtube.marks() == {}

    stand_in.released.set()
    browser.wait(lambda: is_all_judged(browser))


def test_a_hung_server_is_called_slow(youtube, browser, stand_in):
    stand_in.slow_videos.add("first")
    youtube.open(spam("a"))

    youtube.expect_line("The Winnow server is slow to answer")
    browser.expect(browser.badge, "…")
    with browser.popup():
        assert browser.find("#status").text == "The Winnow server is slow to answer"
    stand_in.released.set()
    youtube.expect_line("1 of 1 looks like spam")


def test_a_server_error_is_shown(youtube, browser, stand_in):
    stand_in.failure = "The disk is full."
    youtube.open(ham("a"))

    youtube.expect_line("The server refused: The disk is full.")
    browser.expect(browser.badge, "!")


@chromium_only
def test_a_service_worker_stopped_in_mid_request_costs_nothing(youtube, browser, stand_in):
    stand_in.slow_videos.add("first")
    youtube.open(spam("a"))
    browser.wait(lambda: stand_in.requests)
    stand_in.slow_videos.clear()

    with browser.extension_window():
        browser.driver.execute_cdp_cmd("ServiceWorker.enable", {})
        browser.driver.execute_cdp_cmd("ServiceWorker.stopAllWorkers", {})
    youtube.add(ham("b"))

    youtube.expect_marks(a="spam", b="ham")
    browser.expect(browser.badge, "1")


@pytest.mark.parametrize("mode", ["hide", "collapse"])
def test_whole_batches_of_spam_cause_no_runaway_loading(youtube, browser, stand_in, mode):
    browser.set_settings({"mode": mode})
    youtube.open()
    youtube.call("loadEndlessly", "WhatsApp me")

    def comes_to_rest():
        end_is_out_of_view = """
            if (document.querySelector("[data-test]:not([data-winnow])")) return false;
            const end = document.querySelector("ytd-continuation-item-renderer");
            return end.getBoundingClientRect().top > innerHeight;
        """
        return browser.run(end_is_out_of_view)

    browser.wait(comes_to_rest)
    assert browser.run("return site.batchesLoaded") <= 2
    assert not youtube.is_shown("c0x9")
    scroll_until_loaded(browser, 4)
    browser.wait(comes_to_rest)
    assert browser.run("return site.batchesLoaded") <= 7


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('id="content-text"', 'id="new-text"'),
        ("ytd-comment-view-model", "ytd-new-comment"),
        ("ytd-comment-", "yt-new-"),
    ],
)
def test_unreadable_comments_are_reported_without_their_words(youtube, browser, stand_in, old, new):
    youtube.open()
    redesigned = """
        const [comment, old, replacement] = arguments;
        const html = site.markup.thread(site.markup.comment(comment, "first"));
        document.querySelector(".rows").prepend(site.parse(html.replaceAll(old, replacement)));
    """
    browser.run(redesigned, ham("UgPrivateId", author="@PrivateName", text="Private words"), old, new)

    browser.expect(browser.badge, "!")
    with browser.popup():
        assert browser.find("#status").text == "There are comments here that Winnow cannot read"
        assert browser.find("#copy-diagnostic").is_displayed()
        diagnostic = browser.find("#diagnostic").get_property("value")
    assert new.removeprefix('id="').strip('"') in diagnostic
    assert "private" not in diagnostic.lower()


def test_markup_in_a_comment_a_name_or_a_reason_stays_text(youtube, browser, stand_in):
    markup = "<img src=x id=injected>"
    stand_in.reason = f"Names {markup}"
    browser.set_settings({"mode": "collapse"})
    youtube.open(spam("a", author=f"@{markup}", text=f"WhatsApp {markup}"))

    youtube.hover(youtube.part("a", ".winnow-badge"))

    assert youtube.part("a", ".winnow-card li").text == f"Names {markup}"
    assert youtube.part("a", ".winnow-author").text == f"@{markup}"
    assert stand_in.sent()["a"]["text"] == f"WhatsApp {markup}"
    assert not browser.find_all("#injected")


def test_another_extensions_elements_do_no_harm(youtube, browser, stand_in):
    youtube.open(ham("a"), spam("b"))
    youtube.expect_marks(a="ham", b="spam")

    browser.run("""
        const share = site.parse("<button>Share on WhatsApp</button>");
        site.element("a").querySelector("#content-text").append(share);
        site.element("a").querySelector("#author-text").replaceChildren("A Display Name");
        site.element("b").querySelector(".winnow-mark").remove();
        document.querySelector(".rows").prepend(site.parse("<other-toolbar>Search comments</other-toolbar>"));
    """)
    youtube.add(ham("c"))

    youtube.expect_marks(a="ham", b="spam", c="ham")
    assert youtube.part("b", ".winnow-badge").text == "Scam"
    assert stand_in.sent()["a"]["author"] == "@viewer-a"


def test_a_settled_page_is_left_alone(youtube, browser, stand_in):
    youtube.open(spam("a"), ham("b"))
    youtube.expect_line("1 of 2 looks like spam")

    changes = browser.run("""
        let changes = 0;
        const options = { subtree: true, childList: true, attributes: true };
        new MutationObserver((records) => { changes += records.length; }).observe(document, options);
        for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
        return changes;
    """)

    assert (changes, len(stand_in.requests)) == (0, 1)
