import click

from winnow_model.errors import WinnowError
from winnow_server.cli.options import login_port_option, mention_unusual_port
from winnow_server.locations import LOOPBACK

START_SECONDS = 90  # The first start also compiles the libraries, and a virus scanner may read them all.


@click.command()
@login_port_option
def setup(port: int) -> None:
    """Get Winnow working, after installing or updating it.

    This copies the extension to your home folder, starts the server now and at each login, and opens a
    page with the steps that remain in your browser.
    """
    import webbrowser

    from winnow_model.reviews import ReviewAnalyser
    from winnow_server import extension_copy
    from winnow_server.browser import has_display

    ReviewAnalyser.load()  # If a system library is missing, that is said here and not at login.
    click.echo(f"The extension is in {extension_copy.update()}")
    _restart(port)
    address = f"http://{LOOPBACK}:{port}"
    click.echo(f"Winnow is ready at {address}")
    mention_unusual_port(port)
    page = f"{address}/#install"
    click.echo(f"To load the extension into your browser, follow the steps at {page}")
    if has_display():
        webbrowser.open(page)


def _restart(port: int) -> None:
    from winnow_server.autostart import login_item
    from winnow_server.probe import running_version
    from winnow_server.processes import start_server, stop_server, wait_until
    from winnow_server.serving import listen

    if stop_server(port):
        click.echo("Stopped the server that was running.")
    listen(LOOPBACK, port).close()  # If another program has the port, this says so.
    try:
        login_item().turn_on(port)
        click.echo("Winnow will start whenever you log in.")
    except WinnowError as error:
        click.echo(f"{error}\nWinnow starts this once. After a restart, run `winnow setup` again.", err=True)
        start_server(port)
    if not wait_until(lambda: running_version(port), START_SECONDS):
        raise WinnowError(f"The server did not start. `winnow serve --port {port}` shows why.")
