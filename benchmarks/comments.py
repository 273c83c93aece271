"""Comments over HTTP and by import, beside the classic forest's bare `predict`; start-up; memory.

python benchmarks/comments.py ../shared/data
"""

import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from itertools import chain
from pathlib import Path
from statistics import median
from typing import Any

import click
import msgspec
from local_server import LocalServer, local_server
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline

from lab.reviews.corpus import read_rows
from lab.spam.corpus import load_parts
from winnow_model import Comment, SpamJudge, Video
from winnow_model.files import Reader

VIDEO = Video(id="benchmark", creator="@SpokeAndChain", creator_name="Spoke and Chain")
ROUNDS = {20: 300, 5000: 7}
STARTS = 5


def seconds(work: Callable[..., object], *arguments: Any) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def send(server: LocalServer, comments: Sequence[Comment]) -> object:
    return server.post("/v1/comments", msgspec.to_builtins({"video": VIDEO, "comments": comments}))


def report_speed(data: Path, comments: list[Comment]) -> None:
    tubespam = list(Reader().comments(data / "spam/tubespam.jsonl.gz"))
    forest = make_pipeline(
        TfidfVectorizer(max_features=1000, stop_words="english"), RandomForestClassifier(100, random_state=0)
    ).fit([row.text for row in tubespam], [row.label for row in tubespam])
    judge = SpamJudge.load()
    with local_server() as server:
        ways: dict[str, Callable[[list[Comment]], object]] = {
            "forest": lambda batch: forest.predict([comment.text for comment in batch]),
            "HTTP": lambda batch: send(server, batch),
            "import": lambda batch: judge.judge(batch, VIDEO),
        }
        for size, rounds in ROUNDS.items():
            step = len(comments) // rounds
            batches = [comments[start : start + size] for start in range(0, rounds * step, step)]
            # The ways take turns, so that a busy moment slows them alike. No batch is sent twice.
            times = [[seconds(work, batch) for work in ways.values()] for batch in batches]
            medians = [median(each) for each in zip(*times, strict=True)]
            for way, each in zip(ways, medians, strict=True):
                print(f"{size:5,} comments, {way:7}{each * 1e3:7.1f} ms{medians[0] / each:6.1f}x")


def report_start(comments: list[Comment]) -> None:
    firsts, first_reviews = [], []
    for _ in range(STARTS):
        start = time.perf_counter()
        with local_server() as server:
            send(server, comments[:20])
            firsts.append(time.perf_counter() - start)
            first_reviews.append(seconds(server.post, "/v1/reviews", {"reviews": [{"text": "Works well."}]}))
    command = [sys.executable, "-m", "winnow_server", "--help"]
    helps = [seconds(subprocess.check_output, command) for _ in range(STARTS)]
    print(
        f"start to first verdict {median(firsts):.2f} s, then the first review {median(first_reviews):.2f} s"
    )
    print(f"winnow --help {median(helps):.2f} s")


def report_memory(data: Path, comments: list[Comment]) -> None:
    reviews = [{"text": row.text} for row in read_rows(data, "test")[::50]]
    with local_server() as server:
        for start in range(0, 100_000, 1000):
            send(server, comments[start : start + 1000])
            if start + 1000 in (10_000, 100_000):
                print(f"memory after {start + 1000:,} different comments: {server.megabytes():.0f} MB")
        server.post("/v1/reviews", {"reviews": reviews})
        print(f"memory after {len(reviews):,} reviews as well: {server.megabytes():.0f} MB")
        time.sleep(1)
        print(f"CPU when idle: {server.process.cpu_percent(interval=5):.1f}%")


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data: Path) -> None:
    parts = load_parts(data / "spam")
    unseen, trained = (
        [msgspec.convert(row, Comment, from_attributes=True) for each in sections for row in each.comments]
        for sections in ([each for each in parts["test"] if each.source == "dump"], parts["train"])
    )
    report_speed(data, unseen)
    report_start(unseen)
    report_memory(data, list({comment.text: comment for comment in chain(unseen, trained)}.values()))


if __name__ == "__main__":
    main()
