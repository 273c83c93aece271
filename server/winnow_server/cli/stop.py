import click

from winnow_model.errors import WinnowError
from winnow_server.cli.options import login_port_option


@click.command()
@login_port_option
def stop(port: int) -> None:
    """Stop the server, however it was started."""
    from winnow_server.probe import running_version
    from winnow_server.processes import running_servers, stop_server

    if stop_server(port):
        click.echo("Winnow has stopped.")
    elif running_version(port):
        raise WinnowError(f"The Winnow on port {port} is run by another user or program. Stop it there.")
    else:
        click.echo(f"Winnow is not running on port {port}.")
    for other in sorted(running_servers()):
        click.echo(f"One is running on port {other}: `winnow stop --port {other}` stops it.")
