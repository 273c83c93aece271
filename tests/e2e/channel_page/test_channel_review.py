import subprocess
import sys

import pytest
from selenium.webdriver import ActionChains, Keys

from channel.data_api import MODERATE
from channel.fake_channel import VIDEOS
from channel.fixtures import lines, queue, winnow

pytestmark = pytest.mark.usefixtures("channel")

SCRIPT = "SPAM <img src=x onerror=alert(1)> my adviser doubled it"


@pytest.fixture
def review(request):
    """Syncs, runs `winnow channel review`, and gives the address that it prints."""

    def start():
        winnow("channel sync")
        command = [sys.executable, "-m", "winnow_server", "channel", "review", "--no-browser"]
        server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        request.addfinalizer(lambda: (server.terminate(), server.communicate()))
        return server.stdout.readline().split()[4]

    return start


def press(browser, keys):
    ActionChains(browser.driver).send_keys(keys).perform()


def text_of(browser, selector):
    return lambda: browser.find(selector).text


def test_a_double_click_decides_on_one_comment(browser, youtube, review):
    for text in "SPAM about coins", "SPAM on gift cards", "SPAM of a third sort":
        youtube.channel.post(text)
    browser.open(review())
    ActionChains(browser.driver).double_click(browser.find("article [data-decision=reject]")).perform()
    assert len(browser.find_all("article")) == 2
    browser.expect(text_of(browser, "#waiting"), "1 to reject")


def test_a_week_is_decided_by_keyboard_and_sent_after_one_confirmation(browser, youtube, review):
    post = youtube.channel.post
    campaign = {post(SCRIPT, video=video) for video in [*VIDEOS] * 2}
    lone = post("SPAM alone", parent=post("Which glue is best?"))
    honest = post("DUBIOUS, but honest")
    browser.open(review())
    assert "6 comments · 6 accounts · 3 videos" in browser.find(".group header").text
    assert browser.find(".text").text == SCRIPT
    assert "#" not in browser.driver.current_url
    browser.find(".more").click()
    browser.expect(lambda: len(browser.find_all(".group:first-of-type article")), 6)
    browser.find(".whereabouts summary").click()
    assert "Which glue is best?" in browser.find("blockquote").text

    browser.find(".group header b").click()
    press(browser, "hbk")
    browser.expect(text_of(browser, "#queue-count"), "0")
    press(browser, "u")
    browser.expect(text_of(browser, ".stop:focus .text"), "DUBIOUS, but honest")
    assert queue().keys() == {honest}
    press(browser, "ks")
    confirmation = browser.find("dialog[open]").text
    for words in "Hold 6 comments", "Reject 1 comment and ban", "may be final", "costs 100 of":
        assert words in confirmation
    assert not youtube.calls[MODERATE]
    browser.find("[value=send]").click()
    browser.wait(lambda: "Held 6 comments." in browser.find("#notice").text)
    assert youtube.channel.with_status("heldForReview") == campaign
    assert youtube.channel.with_status("rejected") == {lone}
    labels = {row["id"]: row["label"] for row in lines("corrections export")}
    assert labels == dict.fromkeys([*campaign, lone], "spam") | {honest: "ham"}

    browser.find("[data-tab=held]").click()
    browser.find(".stop:focus")
    press(browser, f"{Keys.DOWN}k")
    browser.expect(text_of(browser, "#waiting"), "1 to restore")
    assert "5 comments" in browser.find(".group header").text
    press(browser, "s")
    browser.find("dialog[open] [value=discard]").click()
    browser.expect(text_of(browser, "#held-count"), "6")


def test_the_page_shows_nothing_without_its_secret_and_the_audience_with_it(browser, youtube, review):
    for text in (
        "Wonderful, I love it! What saw is that?",
        "Excellent video, great work. Which saw is it?",
        "SPAM",
    ):
        youtube.channel.post(text)
    address = review()
    browser.open(address.partition("#")[0])
    browser.wait(lambda: "winnow channel review" in browser.find("#notice").text)
    assert "SPAM" not in browser.driver.page_source
    browser.open(address)
    browser.find(".stop")
    browser.find("[data-tab=audience]").click()
    assert browser.find(".moods tr").text.split("\n") == ["Dovetails by hand", "100% positive of 2"]
    assert "2 people" in browser.find(".asks summary").text
