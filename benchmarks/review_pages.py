"""How well and how fast the extension finds reviews on saved pages, in one headless Chromium.

python benchmarks/review_pages.py ../shared/pages/reviews [NAME...] [--variant NAME] [--errors] [--badges]
"""

import json
import logging
import threading
from collections import Counter
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import click
import flask
from local_server import local_server
from rapidfuzz import fuzz
from selenium.webdriver.remote.webdriver import WebDriver
from waitress.server import create_server

from winnow_model.review_lists import ListClassifier
from winnow_server.browser import find_browsers
from winnow_server.locations import extension_folder

PREPARE = """
const [address, host, removed] = arguments;
window.finder = await import("/extension/reviews/find/index.js");
window.page = await (await import("/page_variants.js")).loadWithout(address, host, removed);
"""
SEARCH = "(window.search = finder.searchPage(page, %s, %s)).samples"
CHOOSE = """
const found = search.reviews((sample) => arguments[0][search.samples.indexOf(sample)]);
const unlabelled = (text) => text.replace(/^(Liked|Disliked): /gm, "");
return found.map(({ text, rating }) => ({ text: unlabelled(text), rating: rating?.value ?? null }));
"""
FIRST_BADGE = """
while (!document.querySelector("winnow-badge")) await new Promise((resolve) => setTimeout(resolve, 5));
return performance.now() - performance.getEntriesByType("navigation")[0].domContentLoadedEventStart;
"""


TOTALS = ("reviews", "found", "wrong marks", "rated", "right ratings", "wrong ratings")


class Variant(NamedTuple):
    removed: tuple[str, ...] = ()
    with_rows: bool = False
    asked: bool = False


VARIANTS = {
    "rows": Variant(with_rows=True),
    "general": Variant(),
    "no-stars": Variant(("stars", "names")),
    "bare": Variant(("stars", "dates", "names")),
    "bare-asked": Variant(("stars", "dates", "names"), asked=True),
    "no-reviews": Variant(("reviews",)),
    "no-reviews-bare": Variant(("reviews", "stars", "dates", "names")),
}


def is_same_text(found: str, expected: str) -> bool:
    """The shorter lies within the longer, and is at least half of it."""
    short, long = sorted(("".join(text.split()) for text in (found, expected)), key=len)
    return 2 * len(short) >= len(long) and fuzz.partial_ratio(short[:200], long) >= 85


def score(marks: list[dict[str, Any]], expected: dict[str, Any]) -> tuple[Counter[str], list[str]]:
    """Pair each mark with one review. Returns the counts and a line for each mistake."""
    missed = list(expected["reviews"])
    counts = Counter(reviews=len(missed))
    errors = []
    for mark in marks:
        if review := next((review for review in missed if is_same_text(mark["text"], review["text"])), None):
            missed.remove(review)
            counts["found"] += 1
            counts["rated"] += review["rating"] is not None
            if mark["rating"] is not None:
                counts["right ratings" if mark["rating"] == review["rating"] else "wrong ratings"] += 1
            if mark["rating"] not in (None, review["rating"]):
                errors.append(f"rated {mark['rating']}, not {review['rating']}: {mark['text'][:60]!r}")
        elif not any(is_same_text(mark["text"], text) for text in expected["optional"]):
            counts["wrong marks"] += 1
            errors.append(f"wrong: {mark['text'][:100]!r}")
    return counts, errors + [f"missed: {review['text'][:100]!r}" for review in missed]


def serve_pages(folder: Path) -> str:
    """Under /pages the extension leaves them alone; under the demo's path it annotates them."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    app = flask.Flask(__name__, static_folder=extension_folder(), static_url_path="/extension")
    for route in ("/pages/<path>", "/winnow-demo/reviews/<path>"):
        app.add_url_rule(route, route, lambda path: flask.send_from_directory(folder.resolve(), path))
    app.add_url_rule(
        "/page_variants.js", "variants", lambda: flask.send_file(Path(__file__).with_name("page_variants.js"))
    )
    app.add_url_rule("/", "blank", lambda: "<!doctype html>")
    server: Any = create_server(app, host="127.0.0.1", port=0)
    threading.Thread(target=server.run, daemon=True).start()
    return f"http://127.0.0.1:{server.effective_port}"


def find(
    driver: WebDriver, name: str, host: str | None, variant: Variant, classifier: ListClassifier
) -> tuple[list[dict[str, Any]], list[float]]:
    """The marks, and the processor time of the first and the second search, which others disturb less."""

    def seconds_used() -> float:
        metrics = driver.execute_cdp_cmd("Performance.getMetrics", {})["metrics"]
        return float(next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime"))

    driver.execute_script(
        f"return (async () => {{ {PREPARE} }})()", f"/pages/{name}.html", host, variant.removed
    )
    search = SEARCH % (json.dumps(host if variant.with_rows else ""), json.dumps(variant.asked))
    times = []
    for _ in range(2):
        start = seconds_used()
        answer = driver.execute_cdp_cmd("Runtime.evaluate", {"expression": search, "returnByValue": True})
        times.append(1000 * (seconds_used() - start))
    return driver.execute_script(CHOOSE, classifier.score(answer["result"]["value"])), times


def report_finder(
    driver: WebDriver, address: str, pages: dict[str, Any], variants: tuple[str, ...], errors: bool
) -> None:
    classifier = ListClassifier.load()
    driver.get(address)
    driver.execute_cdp_cmd("Performance.enable", {})
    for title in variants:
        variant = VARIANTS[title]
        total: Counter[str] = Counter()
        times = []
        for name, expected in pages.items():
            marks, ms = find(driver, name, urlsplit(expected["url"]).hostname, variant, classifier)
            if "reviews" in variant.removed:
                texts = [review["text"] for review in expected["reviews"]]
                expected = {"reviews": [], "optional": expected["optional"] + texts}
            counts, mistakes = score(marks, expected)
            total += counts
            times.append(ms)
            if errors and mistakes:
                print(
                    f"{name}: {counts['found']} of {counts['reviews']}, {counts['wrong marks']} wrong",
                    *mistakes[:2],
                    sep="\n    ",
                )
        print(f"{title}:", ", ".join(f"{key} {total[key]}" for key in TOTALS))
        for search, each in zip(("first", "second"), zip(*times, strict=True), strict=True):
            print(f"    {search} search: median {median(each):.0f} ms, slowest {max(each):.0f} ms")


def report_badges(driver: WebDriver, address: str, names: list[str]) -> None:
    waits = []
    for name in names:
        driver.get(f"{address}/winnow-demo/reviews/{name}.html")
        waits.append(driver.execute_script(f"return (async () => {{ {FIRST_BADGE} }})()"))
        print(f"{name:18}{waits[-1]:7.0f} ms")
    print(f"first badge after the page is parsed: median {median(waits):.0f} ms, slowest {max(waits):.0f} ms")


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("names", nargs=-1)
@click.option("--errors", is_flag=True, help="Show the first mistakes of each page.")
@click.option("--badges", is_flag=True, help="Time the first badge instead, with the real server.")
@click.option(
    "--variant", "variants", type=click.Choice(list(VARIANTS)), multiple=True, default=list(VARIANTS)
)
def main(folder: Path, names: tuple[str, ...], variants: tuple[str, ...], errors: bool, badges: bool) -> None:
    pages = {
        name: json.loads((folder / f"{name}.expected.json").read_text(encoding="utf-8"))
        for name in names or sorted(page.stem for page in folder.glob("*.html"))
    }
    address = serve_pages(folder)
    chromium = find_browsers()["chromium"]
    if not badges:
        with chromium.launch(headless=True) as driver:
            return report_finder(driver, address, pages, variants, errors)
    with local_server() as server:
        to_server = f"--host-resolver-rules=MAP 127.0.0.1:8737 127.0.0.1:{server.port}"
        with chromium.launch(headless=True, arguments=[to_server]) as driver:
            return report_badges(driver, address, [name for name in pages if pages[name]["reviews"]])


if __name__ == "__main__":
    main()
