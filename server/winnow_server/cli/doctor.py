import sys
from collections.abc import Callable
from pathlib import Path

import click

from winnow_model.errors import WinnowError
from winnow_server.cli.browse import ensure_server
from winnow_server.cli.options import port_option, sentiment_model_option, spam_model_option


@click.command()
@click.argument("urls", metavar="[URL]...", nargs=-1)
@click.option("--live", is_flag=True, help="Try the extension on each URL, or on a page of each known site.")
@click.option(
    "--wait",
    type=click.FloatRange(min=0),
    default=30,
    show_default=True,
    help="With --live: the seconds that a page gets, in which you may sign in or open its comments.",
)
@click.option("--browser", metavar="NAME", help="With --live: as for `winnow browse`.")
@port_option
@spam_model_option
@sentiment_model_option
def doctor(
    urls: tuple[str, ...],
    live: bool,
    wait: float,
    browser: str | None,
    port: int,
    spam_model: Path | None,
    sentiment_model: Path | None,
) -> None:
    """Check the port, models, data folder and browsers.

    With --live, open pages in a browser instead, and report what the extension reads there and which of its
    selectors fail. The report holds no text from the pages.
    """
    if urls and not live:
        raise click.UsageError("A URL needs --live.")
    passed = (
        _try_pages(urls, wait, browser, port) if live else _check_computer(port, spam_model, sentiment_model)
    )
    sys.exit(0 if all(passed) else 1)


def _check_computer(port: int, spam_model: Path | None, sentiment_model: Path | None) -> list[bool]:
    from winnow_server import checks

    subjects: dict[str, Callable[[], str]] = {
        "Port": lambda: checks.port(port),
        "Spam model": lambda: checks.spam_model(spam_model),
        "Sentiment model": lambda: checks.sentiment_model(sentiment_model),
        "Data folder": checks.data,
        "Extension": checks.extension,
        "Browsers": checks.browsers,
    }
    return [_report(f"{subject:<17}", check) for subject, check in subjects.items()]


def _try_pages(urls: tuple[str, ...], wait: float, browser: str | None, port: int) -> list[bool]:
    from winnow_server.live.findings import describe
    from winnow_server.live.visit import open_browser, sample_pages, visit

    with open_browser(browser, ensure_server(port)) as driver:

        def try_page(url: str) -> bool:
            return _report(f"{url}\n", lambda: describe(visit(driver, url, wait)))

        return [try_page(url) for url in urls or sample_pages()]


def _report(subject: str, check: Callable[[], str]) -> bool:
    try:
        passed, finding = True, check()
    except WinnowError as error:
        passed, finding = False, str(error)
    sign = click.style("ok  ", fg="green") if passed else click.style("FAIL", fg="red")
    click.echo(f"{sign}  {subject}{finding}".replace("\n", "\n      "))
    return passed
