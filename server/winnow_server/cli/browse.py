import signal
import time
from contextlib import ExitStack, suppress
from threading import Thread

import click

from winnow_model.errors import WinnowError
from winnow_server.cli.options import port_option
from winnow_server.locations import DEFAULT_PORT, LOOPBACK, extension_folder


@click.command()
@click.argument("url", required=False)
@port_option
@click.option(
    "--browser", type=click.Choice(["chromium", "chrome", "firefox"]), help="By default, the first one found."
)
def browse(url: str | None, port: int, browser: str | None) -> None:
    """Try Winnow: the server, and a browser with the extension.

    The browser opens URL, or else the demo, in a fresh profile that is thrown away afterwards.
    """
    address = _ensure_server(port)
    click.echo(f"Winnow is ready at {address} (Ctrl+C stops it).")
    if port != DEFAULT_PORT:
        click.echo("This is not the usual port, so enter that address in the extension's options.")
    # However the command is stopped, its browser closes with it.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    with suppress(KeyboardInterrupt), ExitStack() as cleanup:
        try:
            _show(url or f"{address}/winnow-demo/comments", browser, cleanup)
        except WinnowError as error:
            click.echo(f"{error}\nThe server keeps running. Open {address} in your own browser.")
            click.echo(f"That page shows how to load the extension from {extension_folder()}")
        while True:
            time.sleep(3600)


def _ensure_server(port: int) -> str:
    from winnow_server.probe import running_version
    from winnow_server.serving import start

    if port and running_version(port):
        return f"http://{LOOPBACK}:{port}"
    server = start(LOOPBACK, port)
    Thread(target=server.run, daemon=True).start()
    return server.url


def _show(url: str, wanted: str | None, cleanup: ExitStack) -> None:
    from selenium.common import WebDriverException

    from winnow_server.browser import find_browsers, has_display

    if not has_display():
        raise WinnowError("There is no display to open a browser on.")
    browsers = find_browsers()
    browser = browsers.get(wanted) if wanted else next(iter(browsers.values()), None)
    if browser is None:
        raise WinnowError(f"Cannot find {wanted or 'Chromium, Chrome or Firefox'} on this computer.")
    driver = browser.launch()
    cleanup.callback(driver.quit)
    try:
        driver.get(url if "://" in url else f"https://{url}")
    except WebDriverException:
        click.echo(f"The browser cannot open {url}")
