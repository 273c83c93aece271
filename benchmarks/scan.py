"""Time and memory of `winnow scan comments` as the file grows, on one core and on several.

python benchmarks/scan.py ../shared/data/spam [--size N]... [--jobs N]
"""

import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice, product
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import psutil

from winnow_model.files import Reader
from winnow_model.files.rows import Cells
from winnow_model.files.writers import write_json_lines

SAMPLE_SECONDS = 0.1
STRIDES = {"video after video": 1, "videos interleaved": 1009}


def endless_rows(data: Path, stride: int) -> Iterator[Cells]:
    """Real comments of many videos. Each time round, their videos get new ids."""
    rows = [row.cells for row in Reader().comments(*sorted(data.glob("unlabelled-*.jsonl.gz")))]
    for lap in count():
        for start in range(stride):
            yield from (row | {"video": f"{row['video']}-{lap}"} for row in rows[start::stride])


def measure(arguments: list[str]) -> tuple[float, float, int]:
    """Seconds on the clock, seconds of CPU and peak bytes, of the command and its workers together."""
    started = time.perf_counter()
    command = psutil.Popen([sys.executable, "-m", "winnow_server", *arguments], stdout=subprocess.DEVNULL)
    cpu, peak = {}, 0
    while command.poll() is None:
        with suppress(psutil.NoSuchProcess):
            family = [command, *command.children(recursive=True)]
            cpu.update({process.pid: sum(process.cpu_times()[:2]) for process in family})
            peak = max(peak, sum(process.memory_info().rss for process in family))
        time.sleep(SAMPLE_SECONDS)
    if command.returncode:
        raise click.ClickException("The scan failed.")
    return time.perf_counter() - started, sum(cpu.values()), peak


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--size", "sizes", type=int, multiple=True, default=(100_000, 1_000_000))
@click.option("--jobs", type=int, default=psutil.cpu_count())
def main(data: Path, sizes: tuple[int, ...], jobs: int) -> None:
    for size, (order, stride) in product(sizes, STRIDES.items()):
        with TemporaryDirectory() as folder:
            source, output = Path(folder, "in.jsonl"), Path(folder, "out.jsonl")
            with source.open("wb") as file:
                write_json_lines(islice(endless_rows(data, stride), size), file)
            arguments = ["scan", "comments", str(source), "-o", str(output), "-j"]
            runs = {processes: measure([*arguments, str(processes)]) for processes in (1, jobs)}
        print(f"{size:,} comments, {order}")
        for processes, (wall, cpu, peak) in runs.items():
            print(
                f"  --jobs {processes}: {wall:.1f} s ({runs[1][0] / wall:.2f} times as fast as one), "
                f"{cpu:.1f} s of CPU, {peak / 1e6:.0f} MB at most"
            )


if __name__ == "__main__":
    main()
