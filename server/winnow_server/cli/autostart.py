import click

from winnow_server.cli.options import login_port_option


@click.command()
@click.argument("state", type=click.Choice(["on", "off"], case_sensitive=False))
@login_port_option
def autostart(state: str, port: int) -> None:
    """Start the server whenever you log in, or stop doing so."""
    from winnow_server.autostart import login_item

    if state == "on":
        login_item().turn_on(port)
        click.echo("Winnow will start whenever you log in.")
    else:
        login_item().turn_off()
        click.echo("Winnow will not start when you log in.")
