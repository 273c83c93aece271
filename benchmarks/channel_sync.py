"""CPU time and memory of `winnow channel sync` as the channel grows, and how soon its page opens.

python benchmarks/channel_sync.py ../shared/data/spam [--size N]...
"""

import os
import subprocess
import sys
import time
from importlib import import_module
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click
from scan import measure
from selenium.webdriver.support.wait import WebDriverWait

from winnow_model.files import Reader
from winnow_server.browser import find_browsers

TESTS = Path(__file__).parents[1] / "tests"
# Those with the most spam come first.
FILES = [
    "money-recent",
    "finance-threads-2021",
    "unlabelled-money-recent",
    "unlabelled-general-recent",
    "2026/dump",
]


def fill(channel: Any, data: Path, size: int) -> None:
    """Real comments, with their videos and threads, as those of one channel."""
    videos: dict[str, str] = {}
    posted: dict[object, str] = {}
    for row in islice(Reader().comments(*(data / f"{name}.jsonl.gz" for name in FILES)), size):
        video = videos.setdefault(row.section, f"video{len(videos):06}")
        channel.titles[video] = f"Video {video}"
        comment, parent = row.comment, posted.get(row.comment.parent_id)
        name = channel.post(
            comment.text, comment.author, video=video, parent=parent, likes=int(comment.likes or 0)
        )
        if comment.id and not parent:
            posted[comment.id] = name


def page_seconds() -> tuple[float, str]:
    """From the address to the first flag on screen, in a fresh server, and the number of flags."""
    command = [sys.executable, "-m", "winnow_server", "channel", "review", "--no-browser"]
    offline = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            address = server.stdout.readline().split()[4]
            with find_browsers()["chromium"].launch(headless=True, arguments=offline) as browser:
                started = time.perf_counter()
                browser.get(address)
                count = WebDriverWait(browser, 60, 0.01).until(
                    lambda _: browser.find_element("id", "queue-count").text
                )
                return time.perf_counter() - started, count
        finally:
            server.terminate()


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--size", "sizes", type=int, multiple=True, default=(20_000, 100_000))
def main(data: Path, sizes: tuple[int, ...]) -> None:
    sys.path.append(str(TESTS))
    for size in sizes:
        with import_module("channel.data_api").running_api() as api, TemporaryDirectory() as home:
            os.environ.update(
                WINNOW_HOME=home, WINNOW_YOUTUBE_URL=api.url, WINNOW_YOUTUBE_TOKEN="access-token"
            )
            fill(api.channel, data, size)
            for name in ("first sync", "no news"):
                quota = api.quota
                _, cpu, peak = measure(["channel", "sync"])
                print(
                    f"{size:>7,} comments, {name}: {cpu:.1f} s of CPU, "
                    f"{peak / 1e6:.0f} MB, {quota - api.quota:,} units"
                )
            seconds, flags = page_seconds()
            print(f"{size:>7,} comments, page: {seconds:.2f} s, with {flags} flags")


if __name__ == "__main__":
    main()
