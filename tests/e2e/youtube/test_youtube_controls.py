"""What a person sees and can do in the page."""

from selenium.webdriver import ActionChains, Keys

from e2e.youtube.fake_youtube import ham, spam
from e2e.youtube.stand_in import REASON


def press(browser, *keys):
    ActionChains(browser.driver).send_keys(*keys).perform()


def test_spam_stays_readable_and_gives_its_reasons_on_hover(youtube, browser, stand_in):
    youtube.open(ham("a"), spam("b"))
    youtube.hover(browser.find("h1"))
    badge = youtube.part("b", ".winnow-badge")

    assert badge.text == "Scam"
    assert youtube.is_shown("b")
    assert youtube.part("b", "ytd-expander").value_of_css_property("opacity") == "0.62"
    assert not youtube.part("a", ".winnow-mark").is_displayed()
    youtube.hover(badge)
    assert youtube.part("b", ".winnow-card li").text == REASON


def test_everything_works_by_keyboard(youtube, browser, stand_in):
    youtube.open(spam("a"))
    youtube.hover(browser.find("h1"))
    assert REASON in youtube.part("a", ".winnow-badge").get_attribute("aria-description")

    youtube.part("a", "#published-time-text a").send_keys(Keys.TAB)
    assert youtube.part("a", ".winnow-card li").text == REASON
    press(browser, Keys.TAB, Keys.ESCAPE)
    assert not browser.find_all(".winnow-card")
    press(browser, Keys.TAB, Keys.ENTER)

    youtube.expect_marks(a="ham")
    assert browser.driver.switch_to.active_element.text == "Undo"


def test_collapse_leaves_one_line_that_opens_and_closes(youtube, browser, stand_in):
    browser.set_settings({"mode": "collapse"})
    youtube.open(spam("a"))
    youtube.expect_marks(a="spam")

    assert youtube.part("a").text.split("\n") == ["Scam", "@seller-a", "Show", "Not spam"]
    assert youtube.part("a").size["height"] < 40
    youtube.click("a", "Show")
    assert youtube.is_shown("a")
    youtube.click("a", "Collapse")
    assert not youtube.is_shown("a")


def test_hide_spares_real_replies_and_the_line_reveals_the_rest(youtube, browser, stand_in):
    browser.set_settings({"mode": "hide"})
    youtube.open(spam("a"), spam("b"), ham("b.1", reply_to="b"))
    youtube.expect_line("2 of 3 look like spam")

    assert not youtube.part("a").is_displayed()
    assert [youtube.is_shown(id) for id in ("b", "b.1")] == [False, True]
    browser.find(".winnow-line button").click()
    browser.wait(lambda: youtube.is_shown("a") and youtube.is_shown("b"))
    browser.find(".winnow-line button").click()
    browser.wait(lambda: not youtube.part("a").is_displayed())


def test_a_new_mode_applies_also_after_show_them(youtube, browser, stand_in):
    youtube.open(spam("a"))
    youtube.expect_marks(a="spam")
    browser.find(".winnow-line button").click()

    browser.set_settings({"mode": "hide"})

    browser.wait(lambda: not youtube.is_shown("a"))
    assert browser.find(".winnow-line button").text == "Show them"


def test_select_flagged_ticks_studios_own_boxes_and_shows_what_it_ticked(youtube, browser, stand_in):
    def ticked():
        return [row.get_attribute("data-test") for row in browser.find_all("ytcp-comment:has([checked])")]

    browser.set_settings({"mode": "hide"})
    own = spam("own", channel="https://www.youtube.com/channel/UCown")
    rows = [spam("a"), ham("b"), spam("c"), own]
    youtube.open(*({**row, "selectable": True} for row in rows), layout="studio")
    youtube.expect_line("3 of 4 look like spam")

    for _ in range(2):
        browser.find(".winnow-line button:last-child").click()
        assert ticked() == ["a", "c"]
    browser.wait(lambda: youtube.is_shown("a"))


def test_select_flagged_is_not_offered_without_the_boxes(youtube, browser, stand_in):
    youtube.open(spam("a"), layout="studio")
    youtube.expect_line("1 of 1 looks like spam")

    assert "Select flagged" not in browser.find(".winnow-line").text


def test_long_lists_apply_at_once_and_need_no_server(youtube, browser, stand_in):
    stand_in.stop()
    youtube.open(ham("a", author="@Bot499"), ham("b", text="Try 𝗖𝗼𝗶𝗻  𝟰𝟵𝟵!"), ham("c", text="Try coin 4990"))

    browser.set_settings(
        {key: "block" for n in range(500) for key in (f"authors:@bot{n}", f"phrases:coin {n}")}
    )

    youtube.expect_marks(a="spam", b="spam")
    assert youtube.part("b", ".winnow-badge").text == "Blocked words"


def test_report_only_opens_the_sites_own_menu(youtube, browser, stand_in):
    browser.set_settings({"mode": "collapse"})
    youtube.open(ham("a"), spam("b"))

    youtube.click_in_card("b", "Report…")

    assert browser.run("return site.menuOpenedFor") == "b"
    assert youtube.part("b", "#action-menu").is_displayed()
    assert stand_in.feedback == []
