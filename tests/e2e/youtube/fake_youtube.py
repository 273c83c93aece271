"""Drives the imitation of YouTube in `site/`."""

from pathlib import Path

from selenium.webdriver import ActionChains
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By

SITE = Path(__file__).with_name("site")
PAGE = f"""<!doctype html><html lang="en"><meta charset="utf-8"><title>Test page</title>
<meta http-equiv="Content-Security-Policy" content="require-trusted-types-for 'script'">
<style>{(SITE / "site.css").read_text("utf-8")}</style>
<script>{(SITE / "markup.js").read_text("utf-8")}{(SITE / "site.js").read_text("utf-8")}</script><body>"""

CARD_OPENER = ".winnow-holder > button"

VIDEO = {
    "id": "first",
    "title": "Fixing a bicycle wheel",
    "creator": "@SpokeAndChain",
    "creator_name": "Spoke and Chain",
}
NEXT_VIDEO = {"id": "second", "title": "Soup in ten minutes", "creator": "@OnePot", "creator_name": "One Pot"}
ADDRESSES = {
    "watch": "https://www.youtube.com/watch?v=first",
    "panel": "https://www.youtube.com/watch?v=first",
    "replay": "https://www.youtube.com/watch?v=first",
    "shorts": "https://www.youtube.com/shorts/first",
    "post": "https://www.youtube.com/post/first",
    "chat": "https://www.youtube.com/live_chat?is_popout=1&v=first",
    "mobile": "https://m.youtube.com/watch?v=first",
    "studio": "https://studio.youtube.com/channel/UCown/comments/inbox",
}


def ham(id, **fields):
    return {"id": id, "author": f"@viewer-{id}", "text": f"{id}: my rear wheel finally runs true", **fields}


def spam(id, **fields):
    return {"id": id, "author": f"@seller-{id}", "text": f"{id}: write to me on WhatsApp", **fields}


class FakeYouTube:
    def __init__(self, browser):
        self.browser = browser

    def open(self, *comments, layout="watch"):
        self.browser.open(ADDRESSES[layout], PAGE)
        self.call("open", layout, VIDEO)
        self.add(*comments)

    def call(self, method, *arguments):
        self.browser.run(f"site.{method}(...arguments)", *arguments)

    def add(self, *comments):
        self.call("add", comments)

    def marks(self):
        return self.browser.run("""
            const marked = [...document.querySelectorAll("[data-winnow]")];
            return Object.fromEntries(marked.map(({ dataset }) => [dataset.test, dataset.winnow]));
        """)

    def expect_marks(self, **marks):
        self.browser.expect(self.marks, marks)

    def expect_line(self, text):
        self.browser.expect(lambda: self.browser.find(".winnow-line span").text, text)

    def part(self, id, selector=""):
        return self.browser.find(f'[data-test="{id}"] {selector}')

    def is_shown(self, id):
        return self.part(id, "#content-text").is_displayed()

    def hover(self, element):
        ActionChains(self.browser.driver, duration=0).move_to_element(element).perform()

    def look_away(self):
        actions = ActionBuilder(self.browser.driver, duration=0)
        actions.pointer_action.move_to_location(0, 0)
        actions.perform()

    def click(self, id, label, in_card=False):
        """Point at the comment, or open its card, and click the button with this label."""

        def click_if_there():
            self.look_away()  # Closes a card that may lie over the comment.
            self.hover(self.part(id))
            within = self.open_card(id) if in_card else self.part(id)
            buttons = within.find_elements(By.XPATH, f'.//button[.="{label}"]')
            for button in buttons:
                button.click()
            return buttons

        self.browser.wait(click_if_there)

    def open_card(self, id):
        self.hover(self.part(id))
        self.hover(self.part(id, CARD_OPENER))
        return self.part(id, ".winnow-card")

    def click_in_card(self, id, label):
        self.click(id, label, in_card=True)
