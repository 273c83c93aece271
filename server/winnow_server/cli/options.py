"""Options that several commands share."""

from pathlib import Path

import click

from winnow_server.locations import DEFAULT_PORT

EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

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
