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


def test_collapse_leaves_one_line_that_opens(youtube, browser, stand_in):
    browser.set_settings({"mode": "collapse"})
    youtube.open(spam("a"))
    youtube.expect_marks(a="spam")

    assert youtube.part("a").text.split("\n") == ["Scam", "@seller-a", "Show", "Not spam"]
    assert youtube.part("a").size["height"] < 40
    youtube.click("a", "Show")
    assert youtube.is_shown("a")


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


def test_both_corrections_reach_the_server_and_can_be_undone(youtube, browser, stand_in):
    browser.set_settings({"mode": "hide"})
    youtube.open(ham("a"), spam("b"), ham("b.1", reply_to="b"))

    youtube.click("a", "Mark as spam")
    youtube.click("b", "Not spam")
    youtube.expect_marks(**{"a": "spam", "b": "ham", "b.1": "ham"})
    youtube.click("a", "Undo")
    youtube.expect_marks(**{"a": "ham", "b": "ham", "b.1": "ham"})
    youtube.click("b", "Undo")

    youtube.expect_marks(**{"a": "ham", "b": "spam", "b.1": "ham"})
    assert sorted(stand_in.feedback) == [
        ("DELETE", "a", None),
        ("DELETE", "b", None),
        ("POST", "a", "spam"),
        ("POST", "b", "ham"),
    ]


def test_a_correction_that_was_not_saved_says_so(youtube, stand_in):
    youtube.open(spam("a"))
    youtube.expect_marks(a="spam")
    stand_in.stop()

    youtube.click("a", "Not spam")

    assert youtube.part("a", "[role=alert]").text == "Not saved. The Winnow server is off"
    assert youtube.marks() == {"a": "spam"}


def test_an_author_can_be_allowed_or_blocked_and_undone(youtube, stand_in):
    youtube.open(spam("a", author="@Sam"), ham("b", author="@Sam"))

    youtube.click_in_card("a", "Always block author")
    youtube.expect_marks(a="spam", b="spam")
    youtube.click("b", "Undo")
    youtube.expect_marks(a="spam", b="ham")
    youtube.click_in_card("a", "Always allow author")
    youtube.expect_marks(a="ham", b="ham")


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
