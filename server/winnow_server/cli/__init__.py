"""The `winnow` command. Each command imports its heavy libraries itself, so that --help answers at once."""

from typing import Any

import click

from winnow_model.errors import WinnowError
from winnow_server.cli.autostart import autostart
from winnow_server.cli.browse import browse
from winnow_server.cli.channel import channel
from winnow_server.cli.corrections import corrections
from winnow_server.cli.doctor import doctor
from winnow_server.cli.evaluate import evaluate
from winnow_server.cli.extension import extension
from winnow_server.cli.lists import lists
from winnow_server.cli.scan import scan
from winnow_server.cli.serve import serve
from winnow_server.cli.setup import setup
from winnow_server.cli.status import status
from winnow_server.cli.stop import stop
from winnow_server.cli.train import train
from winnow_server.cpp_runtime import explain_missing_runtime


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            with explain_missing_runtime():
                return super().invoke(ctx)
        except WinnowError as error:
            raise click.ClickException(str(error)) from error


@click.group("winnow", cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="winnow")
def main() -> None:
    """Flag spam in YouTube comments and get the gist of reviews, on your own computer."""


main.add_command(autostart)
main.add_command(browse)
main.add_command(channel)
main.add_command(corrections)
main.add_command(doctor)
main.add_command(evaluate)
main.add_command(extension)
main.add_command(lists)
main.add_command(scan)
main.add_command(serve)
main.add_command(setup)
main.add_command(status)
main.add_command(stop)
main.add_command(train)
