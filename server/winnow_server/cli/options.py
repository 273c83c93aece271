"""Options that several commands share."""

from pathlib import Path

import click

from winnow_server.locations import DEFAULT_PORT

EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def _login_port() -> int:
    from winnow_server.autostart import login_item

    return login_item().port() or DEFAULT_PORT


login_port_option = click.option(
    "--port",
    type=click.IntRange(1, 65535),
    default=_login_port,
    show_default=f"the one used at login, or {DEFAULT_PORT}",
    help="The server's port.",
)
port_option = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    show_default=True,
    help="The server's port.",
)
spam_model_option = click.option(
    "--spam-model", type=EXISTING_FILE, help="A model from `winnow train spam`, instead of the shipped one."
)
sentiment_model_option = click.option(
    "--sentiment-model",
    type=EXISTING_FILE,
    help="A model from `winnow train sentiment`, instead of the shipped one.",
)


def mention_unusual_port(port: int) -> None:
    if port != DEFAULT_PORT:
        click.echo("This is not the usual port, so enter that address in the extension's options.")
