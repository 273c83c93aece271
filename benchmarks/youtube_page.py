"""What Winnow costs a YouTube page: the real extension, server and model, in one headless Chromium.

python benchmarks/youtube_page.py
"""

import json
import os
import random
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from local_server import local_server
from selenium.webdriver.remote.webdriver import WebDriver

from winnow_server.browser import find_browsers

OPTIONS_PAGE = "chrome-extension://jfepppeeedeigmchnpnmianckneihmgn/options/options.html"
SITE = Path(__file__).parents[1] / "tests/e2e/youtube/site"
VIDEO = {
    "id": "first",
    "title": "Fixing a wheel",
    "creator": "@SpokeAndChain",
    "creator_name": "Spoke and Chain",
}
WORDS = """the a my this that wheel spoke rim brake chain finally never always tried fixed broke rides wobbles
thanks for video you explained it better than shop did after two years of with and but why how great"""

OPEN = """
const [layout, video, css, code] = arguments;
history.replaceState(null, "", layout === "chat" ? "?/live_chat" : "?v=first");
(0, eval)(code);
document.head.replaceChildren(Object.assign(document.createElement("style"), { textContent: css }));
site.open(layout, video);
window.longTasks = [];
window.ownTasks = [];
new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: "longtask" });
"""
ADD_BATCH = """
const [comments, keep, isOn] = arguments;
await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
const rows = document.querySelector(".rows");
site.add(comments);
while (keep && rows.children.length > keep) rows.firstElementChild.remove();
const start = performance.now();
ownTasks.push(start);
const added = [...rows.children].slice(-comments.length - 1).flatMap(
  (row) => row.dataset.test ? row : row.querySelector("[data-test]") ?? []);
if (isOn) await new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    if (added.every((element) => element.dataset.winnow)) resolve(observer.disconnect());
  });
  observer.observe(rows, { subtree: true, attributeFilter: ["data-winnow"] });
});
return performance.now() - start;
"""
LONG_TASKS = """
const isOwn = ({ startTime, duration }) =>
  ownTasks.some((at) => startTime <= at && at <= startTime + duration + 1);
return longTasks.splice(0).filter((task) => !isOwn(task)).map((task) => Math.round(task.duration));
"""


def comments() -> Iterator[dict[str, Any]]:
    """One in twenty is spam."""
    dice = random.Random(0)
    for number in range(10**9):
        text = " ".join(dice.choices(WORDS.split(), k=dice.randint(4, 40)))
        if number % 20 == 7:
            text = f"You won! Message me on WhatsApp +1 202 555 {number % 10_000:04} to claim your prize"
        likes = int(dice.paretovariate(0.8))
        yield {"id": f"c{number}", "author": f"@rider{dice.randrange(10**5)}", "text": text, "likes": likes}


class Tab:
    def __init__(self, driver: WebDriver, address: str, layout: str, *, is_on: bool = True) -> None:
        """The extension runs under the demo's path, and not on the server's start page."""
        self.driver, self.is_on, self.comments = driver, is_on, comments()
        driver.get(address + ("/winnow-demo/comments" if is_on else "/"))
        code = "".join((SITE / name).read_text("utf-8") for name in ("markup.js", "site.js"))
        self.run(OPEN, layout, VIDEO, (SITE / "site.css").read_text("utf-8"), code)
        self.devtools("Performance.enable", timeDomain="threadTicks")

    def run(self, script: str, *arguments: object) -> Any:
        return self.driver.execute_script(f"return (async () => {{ {script} }})()", *arguments)

    def devtools(self, command: str, **parameters: object) -> Any:
        return self.driver.execute_cdp_cmd(command, parameters)

    def metrics(self) -> dict[str, float]:
        return {row["name"]: row["value"] for row in self.devtools("Performance.getMetrics")["metrics"]}

    def add_batch(self, keep: int = 0) -> float:
        """Milliseconds from the arrival of 20 comments until all are marked."""
        return float(self.run(ADD_BATCH, list(islice(self.comments, 20)), keep, self.is_on))


def fill_lists(driver: WebDriver) -> None:
    """Everything is measured with 1,000 entries on the block lists."""
    driver.get(OPTIONS_PAGE)
    entries = {key: "block" for n in range(500) for key in (f"authors:@bot{n}", f"phrases:wheel coin {n}")}
    driver.execute_script("return chrome.storage.local.set(arguments[0])", entries)


def long_page(tab: Tab) -> None:
    delays, script_ms = [], []
    for _ in range(255):
        before = tab.metrics()["ScriptDuration"]
        delays.append(tab.add_batch())
        script_ms.append(1000 * (tab.metrics()["ScriptDuration"] - before))
    print(f"5,100 comments, {'with' if tab.is_on else 'without'} Winnow")
    print(f"  tasks of 50 ms or more, besides the site's insertions: {json.dumps(tab.run(LONG_TASKS))}")
    if tab.is_on:
        print(f"  20 marked in {median(delays):.0f} ms (median), {quantiles(delays, n=20)[-1]:.0f} ms (95%)")
    for name, series in {"until marked": delays, "script time": script_ms}.items():
        early, late = median(series[20:30]), median(series[245:255])
        if tab.is_on or series is script_ms:
            print(f"  {name}: 25th batch {early:.1f} ms, 250th {late:.1f} ms, {late / early:.2f}x")


def idle(tab: Tab) -> None:
    time.sleep(3)
    before = tab.metrics()["ScriptDuration"]
    time.sleep(10)
    print(f"  script time in 10 idle seconds: {1000 * (tab.metrics()['ScriptDuration'] - before):.1f} ms")


def leave(tab: Tab) -> None:
    """Winnow takes every mark off, then finds that the comments are the previous video's."""
    tab.run("site.navigate(site.video, '?v=second')")
    while tab.run("return Boolean(document.querySelector('[data-winnow]'))"):
        time.sleep(1)
    time.sleep(3)
    print(f"  tasks of 50 ms or more on leaving the video: {json.dumps(tab.run(LONG_TASKS))}")


def endless_chat(tab: Tab) -> None:
    print("Live chat that keeps its last 250 messages")
    for batch in range(1, 501):
        tab.add_batch(keep=250)
        if batch in (100, 300, 500):
            tab.run("ownTasks.length = longTasks.length = 0")
            tab.devtools("HeapProfiler.collectGarbage")
            now = tab.metrics()
            print(f"  after {20 * batch:6,}: {now['JSHeapUsedSize'] / 1e6:.1f} MB, {now['Nodes']:.0f} nodes")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["WINNOW_HOME"] = home
        with local_server() as server:
            address = f"http://127.0.0.1:{server.port}"
            arguments = [
                f"--host-resolver-rules=MAP 127.0.0.1:8737 127.0.0.1:{server.port}",
                "--no-proxy-server",
            ]
            with find_browsers()["chromium"].launch(headless=True, arguments=arguments) as driver:
                fill_lists(driver)
                endless_chat(Tab(driver, address, "chat"))
                long_page(Tab(driver, address, "watch", is_on=False))
                tab = Tab(driver, address, "watch")
                long_page(tab)
                idle(tab)
                leave(tab)


if __name__ == "__main__":
    main()
