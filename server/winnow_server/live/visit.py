"""Open pages in a real browser, and fetch what the extension says of them."""

import json
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from selenium.common import TimeoutException, WebDriverException
from selenium.webdriver.remote.webdriver import WebDriver

from winnow_model.errors import WinnowError
from winnow_server.browser import has_display, launch_first
from winnow_server.live.findings import Status
from winnow_server.locations import DEFAULT_PORT, LOOPBACK, extension_copy_folder, extension_folder

HERE = Path(__file__).parent
EVERY_SITE = "*://*/*"
SETTLE_SECONDS = 1  # A page may name its video's owner only after its first comments.
# Comments load only when they come into view. A page on which no extension may run never answers.
SCROLL_AND_ASK = """
    const [done] = arguments;
    scrollBy(0, innerHeight);
    document.addEventListener("winnow-answer", ({ detail }) => done(detail), { once: true });
    document.dispatchEvent(new Event("winnow-ask"));
    setTimeout(() => done("[]"), 3000);
"""


def sample_pages() -> list[str]:
    return (HERE / "pages.txt").read_text(encoding="utf-8").split()


@contextmanager
def open_browser(name: str | None, server_address: str) -> Iterator[WebDriver]:
    # Beside the user's own copy, since a snap cannot read the system's temporary folder.
    with TemporaryDirectory(prefix="winnow-live-", dir=extension_copy_folder().parent) as folder:
        _copy_extension(Path(folder), server_address)
        with launch_first(name, extension=Path(folder), headless=not has_display()) as driver:
            yield driver


def _copy_extension(folder: Path, server_address: str) -> None:
    """The extension as it is, but reading reviews on any site, and with the bridge."""
    shutil.copytree(extension_folder(), folder, dirs_exist_ok=True)
    shutil.copy(HERE / "bridge.js", folder)
    manifest = json.loads((folder / "manifest.json").read_bytes())
    comments, reviews = manifest["content_scripts"]
    reviews.update(matches=[EVERY_SITE], exclude_matches=comments["matches"])
    manifest["content_scripts"].append({"js": ["bridge.js"], "matches": [EVERY_SITE]})
    (folder / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")
    defaults = folder / "common/settings-format.js"
    usual_address = f"http://{LOOPBACK}:{DEFAULT_PORT}"
    defaults.write_bytes(defaults.read_bytes().replace(usual_address.encode(), server_address.encode()))


def visit(driver: WebDriver, url: str, seconds: float) -> list[Status]:
    """The statuses of the page's frames, once one has results or the time is up."""
    try:
        driver.set_page_load_timeout(max(seconds, 30))
        with suppress(TimeoutException):  # Some pages never finish loading their adverts.
            driver.get(url if "://" in url else f"https://{url}")
    except WebDriverException as error:
        raise WinnowError("The browser cannot open it.") from error
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline and not _has_results(_ask(driver)):
        time.sleep(0.5)
    time.sleep(SETTLE_SECONDS)
    return _ask(driver)


def _has_results(statuses: list[Status]) -> bool:
    states = {status.state for status in statuses}
    return "ready" in states and "waiting" not in states


def _ask(driver: WebDriver) -> list[Status]:
    try:
        return msgspec.json.decode(driver.execute_async_script(SCROLL_AND_ASK), type=list[Status])
    except WebDriverException:  # The page moved on, as after a consent form.
        return []
