import click


@click.command()
@click.option("--zip", "as_zip", is_flag=True, help="Print the zip that Firefox loads instead.")
def extension(as_zip: bool) -> None:
    """Print the folder to load into your browser.

    It is a copy of the extension in your home folder, which this command brings up to date.
    """
    from winnow_server import extension_copy

    folder = extension_copy.update()
    click.echo(extension_copy.firefox_zip() if as_zip else folder)
