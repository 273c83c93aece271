from pathlib import Path

import click

from winnow_server.cli.options import port_option, sentiment_model_option, spam_model_option
from winnow_server.locations import LOOPBACK


@click.command()
@port_option
@click.option("--host", default=LOOPBACK, show_default=True, help="Beyond loopback, a token is required.")
@click.option("--token", envvar="WINNOW_TOKEN", show_envvar=True, help="The secret that clients must send.")
@spam_model_option
@sentiment_model_option
def serve(
    port: int, host: str, token: str | None, spam_model: Path | None, sentiment_model: Path | None
) -> None:
    """Run the server."""
    from winnow_server.serving import start

    server = start(host, port, token=token, spam_model=spam_model, sentiment_model=sentiment_model)
    click.echo(f"Winnow is ready at {server.url} (Ctrl+C stops it).")
    server.app.extensions["models"].warm_up()
    server.run()
