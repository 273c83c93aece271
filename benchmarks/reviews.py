"""Reviews a second, over HTTP and by import, beside nlptown's BERT on the same reviews and the same cores.

python benchmarks/reviews.py ../shared/data [--peer-rows 40]
"""

import random
import time
from collections.abc import Callable
from pathlib import Path

import click
from local_server import local_server

from lab.reviews.corpus import read_rows
from lab.reviews.peers import NLPTOWN, Peer
from winnow_model.reviews import ReviewAnalyser
from winnow_model.schema import Review

# The sentiment model did not train on the first three.
WORKLOADS = {
    "long reviews": "yelp",
    "product reviews": "amazon_3class",
    "sentences": "uci_sentences",
    "Chinese reviews": "shopping_zh",
}
PAGE, FILE = 20, 400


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
    analyser, peer = ReviewAnalyser.load(), Peer(NLPTOWN)

    def by_import(texts: list[str]) -> object:
        return analyser.analyse([Review(text=text) for text in texts])

    def over_http(texts: list[str]) -> object:
        return server.post("/v1/reviews", {"reviews": [{"text": text} for text in texts]})

    ways = {
        f"HTTP, {PAGE}": (over_http, PAGE),
        f"HTTP, {FILE}": (over_http, FILE),
        "import": (by_import, FILE),
    }
    print(f"{'reviews a second':18}{'nlptown':>9}" + "".join(f"{way:>16}" for way in ways))
    with local_server() as server:
        for name, source in WORKLOADS.items():
            texts = random.Random(0).sample([row.text for row in rows if row.source == source], FILE)
            length = sum(map(len, texts)) / len(texts)
            slow = speed(peer.chances, texts[:peer_rows], peer_rows)
            # Each way gets the texts with more trailing spaces, so that none finds them in the cache.
            speeds = [
                speed(work, [text + " " * number for text in texts], batch)
                for number, (work, batch) in enumerate(ways.values())
            ]
            cells = "".join(f"{each / length:9.0f} ({each / slow:3.0f}x)" for each in speeds)
            print(f"{name:18}{slow / length:9.1f}{cells}", flush=True)
        print(f"The server holds {server.megabytes():.0f} MB.")


if __name__ == "__main__":
    main()
