import click

from winnow_server.locations import extension_folder


@click.command()
def extension() -> None:
    """Print the folder to load into your browser."""
    click.echo(extension_folder())
