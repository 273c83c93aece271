from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from winnow_model.schema import Sensitivity
from winnow_server.cli.input_types import FileOrVideo
from winnow_server.cli.options import sentiment_model_option, spam_model_option
from winnow_server.cli.reading import reads_files, sensitivity_option

if TYPE_CHECKING:
    from winnow_model.files import Reader


@click.command()
@click.argument("what", type=click.Choice(["comments", "reviews"], case_sensitive=False))
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
    help="A .jsonl, .csv or .html file, or - to print JSON Lines.",
)
@click.option(
    "--summary",
    type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
    help="For reviews: a JSON file with the gist of each item, or - to print it.",
)
@sensitivity_option
@spam_model_option
@sentiment_model_option
@click.option(
    "-j", "--jobs", type=click.IntRange(1), help="The most processes to use. By default, one a core."
)
@click.option("--dask", metavar="ADDRESS", help="Run on the Dask cluster whose scheduler is there.")
@partial(reads_files, file_type=FileOrVideo())
def scan(
    what: str,
    files: tuple[Path | str, ...],
    reader: "Reader",
    output: Path | None,
    summary: Path | None,
    sensitivity: Sensitivity,
    spam_model: Path | None,
    sentiment_model: Path | None,
    jobs: int | None,
    dask: str | None,
) -> None:
    """Judge the comments, or analyse the reviews, in files.

    FILES are CSV, TSV, xlsx, JSON, JSON Lines or one text a line, or folders, zips or gzips of them. Exports
    from yt-dlp, YouTube's API, Takeout, the app stores and other tools are read as they are. A dash is
    standard input. A video's address fetches its comments, with the API key in $WINNOW_YOUTUBE_KEY.
    """
    from winnow_model.model_file import ModelFile
    from winnow_model.scanning import Workers
    from winnow_server.cli.scan_run import ScanRun

    videos = list(dict.fromkeys(file for file in files if isinstance(file, str)))
    if videos and what != "comments":
        raise click.UsageError("A video has comments, not reviews.")
    if summary and what != "reviews":
        raise click.UsageError("--summary is for reviews.")
    paths = tuple(file for file in files if isinstance(file, Path))
    run = ScanRun(paths, reader, output, Workers(jobs, dask), videos, summary)
    run.check_output(spam_model, sentiment_model)
    if what == "comments":
        run.comments(ModelFile.load("spam", spam_model), sensitivity)
    else:
        run.reviews(ModelFile.load("sentiment", sentiment_model))
