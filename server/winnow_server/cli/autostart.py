import click

from winnow_server.cli.options import port_option


@click.command()
@click.argument("state", type=click.Choice(["on", "off"], case_sensitive=False))
@port_option
def autostart(state: str, port: int) -> None:
    """Start the server whenever you log in, or stop doing so."""
    from winnow_server.autostart import login_item

    if state == "on":
        login_item(port).turn_on()
        click.echo("Winnow will start whenever you log in.")
    else:
        login_item(port).turn_off()
        click.echo("Winnow will not start when you log in.")
