"""What a person sees of Winnow on a review page."""

from selenium.webdriver.common.by import By

PANEL = "document.querySelector('winnow-panel')?.shadowRoot"
GRANTED = "https://granted.example/kettle"


class ReviewPage:
    def __init__(self, browser):
        self.browser = browser

    def open(self, html, url="https://shop.test/kettle"):
        self.browser.open(url, html)

    def open_and_wait(self, html, count, url="https://shop.test/kettle"):
        self.open(html, url)
        self.expect_summary_of(count)

    def expect_summary_of(self, count):
        self.browser.expect(self.headline, f"The gist of {count} reviews on this page")

    def marks(self):
        return self.browser.run(
            "return [...document.querySelectorAll('[data-winnow]')].map((body) => body.dataset.winnow)"
        )

    def marked_texts(self):
        return self.browser.run(
            "return [...document.querySelectorAll('[data-winnow]')].map((body) => body.textContent.trim())"
        )

    def inject(self, reason):
        """As the popup and the background script do."""
        self.browser.run_in_extension(
            "await chrome.scripting.executeScript({ target: { tabId }, files: [arguments[0]] })",
            f"/reviews/start-{reason}.js",
        )

    def visible_texts(self):
        return self.browser.run("""
            const bodies = [...document.querySelectorAll("[data-winnow]")];
            return bodies.filter((body) => body.checkVisibility()).map((body) => body.textContent.trim());
        """)

    def badges(self):
        return self.browser.run("""
            const badges = [...document.querySelectorAll("winnow-badge")];
            return badges.map((badge) => badge.shadowRoot.querySelector(".row").textContent);
        """)

    def tinted(self, sentiment):
        return self.browser.run(
            "return [...CSS.highlights.get(arguments[0])].map(String)", f"winnow-{sentiment}"
        )

    def headline(self):
        return self.browser.run(f"return {PANEL}?.querySelector('.headline').textContent")

    def in_panel(self, selector):
        return self.browser.find("winnow-panel").shadow_root.find_element(By.CSS_SELECTOR, selector)
