"""Winnow's controls fit where room is short, and cover nothing that matters."""

from selenium.webdriver import ActionChains, Keys

from e2e.youtube.fake_youtube import ham, spam

LONG_NAME = "@someone-with-a-very-long-handle"


def overlaps(browser, one, other):
    script = """
        const [a, b] = [...arguments].map((element) => element.getBoundingClientRect());
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    """
    return browser.run(script, one, other)


def test_the_mark_in_a_chat_leaves_the_message_free(youtube, browser, stand_in):
    youtube.open(ham("a", text="A long line of chat " * 8), layout="chat")
    youtube.expect_marks(a="ham")
    youtube.hover(youtube.part("a"))

    assert youtube.part("a", ".winnow-mark").is_displayed()
    assert not overlaps(browser, youtube.part("a", ".winnow-mark"), youtube.part("a", "#content"))
    youtube.click_in_card("a", "Mark as spam")
    youtube.expect_marks(a="spam")


def test_a_narrow_panel_gets_the_flag_alone_and_no_stump_of_a_label(youtube, browser, stand_in):
    youtube.open(ham("a"), ham("a.1", reply_to="a"), ham("a.2", reply_to="a.1"), layout="panel")
    youtube.expect_marks(**dict.fromkeys(["a", "a.1", "a.2"], "ham"))
    youtube.hover(youtube.part("a.2"))

    assert youtube.part("a.2", ".winnow-mark").text == "⚑"
    youtube.click_in_card("a.2", "Mark as spam")
    browser.wait(lambda: youtube.marks()["a.2"] == "spam")


def test_the_card_spares_the_name_and_closes_on_escape(youtube, browser, stand_in):
    youtube.open(ham("a"), ham("b"), spam("c", author=LONG_NAME), layout="panel")

    card = youtube.open_card("c")

    assert not overlaps(browser, card, youtube.part("c", "#author-text"))
    ActionChains(browser.driver, duration=200).move_to_element(card).perform()
    assert card.is_displayed()
    ActionChains(browser.driver).send_keys(Keys.ESCAPE).perform()
    assert not browser.find_all(".winnow-card")


def test_the_card_moves_with_its_panel_and_goes_with_its_badge(youtube, browser, stand_in):
    def scroll_panel(pixels):
        browser.run("document.querySelector('[target-id]').scrollTop = arguments[0]", pixels)

    youtube.open(ham("a"), spam("b"), *(ham(f"c{n}") for n in range(12)), layout="panel")
    youtube.look_away()
    youtube.part("b", ".winnow-badge")
    youtube.part("b", "#published-time-text a").send_keys(Keys.TAB)
    card = youtube.part("b", ".winnow-card")
    top = card.rect["y"]

    scroll_panel(30)
    browser.expect(lambda: round(top - card.rect["y"]), 30)
    scroll_panel(400)
    browser.expect(lambda: browser.find_all(".winnow-card"), [])
