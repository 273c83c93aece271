"""What the commands that read files share: their options, and how they report trouble and progress."""

import codecs
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import wraps
from typing import TYPE_CHECKING, Any, get_args

import click

from winnow_model.errors import WinnowError
from winnow_model.schema import Sensitivity
from winnow_server.cli.input_types import FILE, VIDEO

if TYPE_CHECKING:
    from rich.progress import Progress

    from winnow_model.files import Problem, Reader

Command = Callable[..., None]

_MOST_WARNINGS = 10

sensitivity_option = click.option(
    "--sensitivity",
    type=click.Choice(get_args(Sensitivity), case_sensitive=False),
    default="normal",
    show_default=True,
    help="Higher catches more spam, and flags more real comments.",
)


class Complaints:
    """Names every lost row at once. Lesser problems are counted once there have been a few."""

    def __init__(self) -> None:
        self.lost: list[Problem] = []
        self.warnings = 0

    def __call__(self, problem: "Problem") -> None:
        if problem.lost:
            self.lost.append(problem)
            say(f"Skipped {problem}.", err=True)
            return
        self.warnings += 1
        if self.warnings <= _MOST_WARNINGS:
            say(f"Warning: {problem}.", err=True)

    def conclude(self) -> None:
        if self.warnings > _MOST_WARNINGS:
            say(f"Warning: there were {self.warnings - _MOST_WARNINGS:,} more warnings.", err=True)
        if self.lost:
            rows = "1 row was" if len(self.lost) == 1 else f"{len(self.lost):,} rows were"
            raise click.ClickException(f"{rows} skipped, as listed above. The results cover the rest.")


def reads_files(command: Command, file_type: click.Path = FILE, *, required: bool = True) -> Command:
    """Give a command `files`, and a `reader` that is set up as the options say."""

    @click.argument("files", nargs=-1, required=required, type=file_type)
    @click.option(
        "--column",
        "columns",
        multiple=True,
        metavar="FIELD=NAME",
        callback=_pairs,
        help="The column that holds a field, such as text=Body. May be repeated.",
    )
    @click.option("--encoding", callback=_codec, help="Of text files, if it is not found by itself.")
    @click.option("--day-first/--month-first", default=None, help="How to read a date such as 01/02/2024.")
    @click.option("--video", type=VIDEO, help="The video, where comments do not say.")
    @click.option("--creator", metavar="@HANDLE", help="The channel's handle, where the comments do not say.")
    @click.option("--rating-max", type=click.FloatRange(0, min_open=True), help="The best possible rating.")
    @wraps(command)
    def with_reader(**options: Any) -> None:
        from winnow_model.files import Reader

        names = ("columns", "encoding", "day_first", "video", "creator", "rating_max")
        complaints = Complaints()
        command(reader=Reader(**{name: options.pop(name) for name in names}, complain=complaints), **options)
        complaints.conclude()

    return with_reader


def lost_rows(reader: "Reader") -> list["Problem"]:
    return reader.complain.lost if isinstance(reader.complain, Complaints) else []


def say(line: str, *, err: bool = False) -> None:
    """Print one line. Control characters in someone's text must not reach the terminal."""
    plain = "".join(letter if letter.isprintable() else " " for letter in line)
    encoding = sys.stdout.encoding or "utf-8"  # Output to a file on Windows has a code page without emoji.
    with printing():
        click.echo(plain.encode(encoding, "replace").decode(encoding), err=err)


@contextmanager
def printing() -> Iterator[None]:
    """Standard output may be a file on a full disk. Click sees to a closed pipe."""
    try:
        yield
        sys.stdout.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        with suppress(OSError):
            sys.stdout.close()  # Or Python would try again, and complain, as it exits.
        raise WinnowError(f"Cannot write the output: {error.strerror or error}.") from error


@contextmanager
def progress_bar() -> Iterator["Progress"]:
    """Shown only on a terminal, and gone once the work is done."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(
        console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal
    ) as bar:
        yield bar


def _pairs(context: click.Context, option: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    pairs = [value.partition("=") for value in values]
    if not all(field and name for field, _, name in pairs):
        raise click.BadParameter("Write it as FIELD=NAME, such as text=Body.")
    return {field.strip().lower(): name for field, _, name in pairs}


def _codec(context: click.Context, option: click.Parameter, name: str | None) -> str | None:
    if name is None:
        return None
    try:
        "".encode(name)
    except LookupError as error:
        raise click.BadParameter(f"There is no encoding {name!r}.") from error
    return "utf-8-sig" if codecs.lookup(name).name == "utf-8" else name
