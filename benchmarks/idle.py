"""The server at rest: its memory and CPU, and how long the first page waits after a start or a rest.

python benchmarks/idle.py ../shared/data [--minutes 10]
"""

import random
import time
from itertools import islice
from pathlib import Path

import click
from local_server import LocalServer, local_server

from lab.reviews.corpus import read_rows
from winnow_model.files import Reader

PAGE = 20
# The server lets its models go at the same share of the rest as it does of ten minutes.
PROGRAM = """
from winnow_server import cli, models
models.IDLE_SECONDS *= {minutes} / 10
cli.main()
"""


def send(server: LocalServer, kind: str, texts: list[str]) -> str:
    start = time.perf_counter()
    server.post(f"/v1/{kind}", {kind: [{"text": text} for text in texts]})
    return f"{time.perf_counter() - start:.2f} s"


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--minutes", default=1.0, help="How long the server rests.")
def main(data: Path, minutes: float) -> None:
    reviews = [row.text for row in random.Random(0).sample(read_rows(data, "test"), 1000)]
    comments = [row.text for row in islice(Reader().comments(data / "spam/general-recent.jsonl.gz"), 5000)]
    program = ["-c", PROGRAM.format(minutes=minutes)]
    with local_server(program) as server:
        print(
            f"{PAGE} reviews, the moment that the server is ready: {send(server, 'reviews', reviews[:PAGE])}"
        )
    with local_server(program) as server:
        time.sleep(3)
        print(f"{PAGE} reviews, three seconds later: {send(server, 'reviews', reviews[:PAGE])}")
        send(server, "comments", comments[PAGE:])
        send(server, "reviews", reviews[2 * PAGE :])
        print(f"after {len(comments):,} comments and {len(reviews):,} reviews: {server.megabytes():.0f} MB")
        server.process.cpu_percent()
        time.sleep(60 * minutes)
        print(f"after the rest: {server.megabytes():.0f} MB, at {server.process.cpu_percent():.1f}% CPU")
        server.connection.close()  # The server has closed its end by now.
        print(f"then {PAGE} comments: {send(server, 'comments', comments[:PAGE])}")
        print(f"then {PAGE} reviews: {send(server, 'reviews', reviews[PAGE : 2 * PAGE])}")


if __name__ == "__main__":
    main()
