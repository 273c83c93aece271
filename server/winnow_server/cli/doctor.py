import sys
from collections.abc import Callable
from pathlib import Path

import click

from winnow_model.errors import WinnowError
from winnow_server.cli.options import port_option, sentiment_model_option, spam_model_option


@click.command()
@port_option
@spam_model_option
@sentiment_model_option
def doctor(port: int, spam_model: Path | None, sentiment_model: Path | None) -> None:
    """Check the port, models, data folder and browsers."""
    from winnow_server import checks

    passed = [
        _report("Port", lambda: checks.port(port)),
        _report("Spam model", lambda: checks.spam_model(spam_model)),
        _report("Sentiment model", lambda: checks.sentiment_model(sentiment_model)),
        _report("Data folder", checks.data),
        _report("Extension", checks.extension),
        _report("Browsers", checks.browsers),
    ]
    sys.exit(0 if all(passed) else 1)


def _report(subject: str, check: Callable[[], str]) -> bool:
    try:
        finding = check()
    except WinnowError as error:
        click.echo(f"{click.style('FAIL', fg='red')}  {subject:<16} {error}")
        return False
    click.echo(f"{click.style('ok  ', fg='green')}  {subject:<16} {finding}")
    return True
