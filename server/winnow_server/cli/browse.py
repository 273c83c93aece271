import signal
import time
from contextlib import ExitStack, suppress
from threading import Thread

import click

from winnow_model.errors import WinnowError
from winnow_server.cli.options import mention_unusual_port, port_option
from winnow_server.locations import LOOPBACK


@click.command()
@click.argument("url", required=False)
@port_option
@click.option(
    "--browser",
    type=click.Choice(["chromium", "chrome", "edge", "firefox"]),
    help="By default, the first that starts.",
)
def browse(url: str | None, port: int, browser: str | None) -> None:
    """Try Winnow: the server, and a browser with the extension.

    The browser opens URL, or else the demo, in a fresh profile that is thrown away afterwards.
    """
    address = ensure_server(port)
    click.echo(f"Winnow is ready at {address} (Ctrl+C stops it).")
    mention_unusual_port(port)
    # However the command is stopped, its browser closes with it.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    with suppress(KeyboardInterrupt), ExitStack() as cleanup:
        try:
            _show(url or f"{address}/winnow-demo/comments", browser, cleanup)
        except WinnowError as error:
            click.echo(f"{error}\nThe server keeps running. Open {address} in your own browser.")
            click.echo("That page shows how to load the extension.")
        while True:
            time.sleep(3600)


def ensure_server(port: int) -> str:
    """The address of the Winnow on `port`. If there is none, one runs for as long as this command."""
    from winnow_server.probe import running_version
    from winnow_server.serving import start

    if port and running_version(port):
        return f"http://{LOOPBACK}:{port}"
    server = start(LOOPBACK, port)
    server.app.extensions["models"].warm_up()
    Thread(target=server.run, daemon=True).start()
    return server.url


def _show(url: str, wanted: str | None, cleanup: ExitStack) -> None:
    from selenium.common import WebDriverException

    from winnow_server.browser import has_display, launch_first

    if not has_display():
        raise WinnowError("There is no display to open a browser on.")
    driver = launch_first(wanted)
    cleanup.callback(driver.quit)
    try:
        driver.get(url if "://" in url else f"https://{url}")
    except WebDriverException:
        click.echo(f"The browser cannot open {url}")
