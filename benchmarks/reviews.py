"""Reviews a second, over HTTP and by import, beside nlptown's BERT on the same reviews and the same cores.

python benchmarks/reviews.py ../shared/data [--peer-rows 40]
"""

import json
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import click

from winnow_model.reviews import ReviewAnalyser
from winnow_model.schema import Review
from winnow_model.training.sentiment.corpus import read_rows
from winnow_model.training.sentiment.peers import NLPTOWN, Peer

# No part of the model trained on the first three.
WORKLOADS = {
    "long reviews": "yelp",
    "product reviews": "amazon_3class",
    "sentences": "uci_sentences",
    "Chinese reviews": "shopping_zh",
}
PAGE, FILE = 20, 400


@contextmanager
def running_server() -> Iterator[str]:
    command = [Path(sys.executable).with_name("winnow"), "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            yield server.stdout.readline().split()[4].rstrip("/")
        finally:
            server.terminate()


def speed(work: Callable[[list[str]], object], texts: list[str], batch: int) -> float:
    """Characters a second, so that the slow peer can be timed on a part of the texts."""
    work(["A first text, so that loading is not timed."])
    start = time.perf_counter()
    for at in range(0, len(texts), batch):
        work(texts[at : at + batch])
    return sum(map(len, texts)) / (time.perf_counter() - start)


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--peer-rows", default=40, help="How many of each workload's reviews the peer reads.")
def main(data: Path, peer_rows: int) -> None:
    rows = read_rows(data, "test")
    analyser, peer, opener = ReviewAnalyser.load(), Peer(NLPTOWN), build_opener(ProxyHandler({}))

    def by_import(texts: list[str]) -> object:
        return analyser.analyse([Review(text=text) for text in texts])

    def over_http(texts: list[str]) -> object:
        body = json.dumps({"reviews": [{"text": text} for text in texts]}).encode()
        with opener.open(
            Request(f"{address}/v1/reviews", body, {"Content-Type": "application/json"})
        ) as reply:
            return json.load(reply)

    ways = {
        f"HTTP, {PAGE}": (over_http, PAGE),
        f"HTTP, {FILE}": (over_http, FILE),
        "import": (by_import, FILE),
    }
    print(f"{'reviews a second':18}{'nlptown':>9}" + "".join(f"{way:>16}" for way in ways))
    with running_server() as address:
        for name, source in WORKLOADS.items():
            texts = random.Random(0).sample([row.text for row in rows if row.source == source], FILE)
            length = sum(map(len, texts)) / len(texts)
            slow = speed(peer.chances, texts[:peer_rows], peer_rows)
            speeds = [speed(work, texts, batch) for work, batch in ways.values()]
            cells = "".join(f"{each / length:9.0f} ({each / slow:3.0f}x)" for each in speeds)
            print(f"{name:18}{slow / length:9.1f}{cells}", flush=True)


if __name__ == "__main__":
    main()
