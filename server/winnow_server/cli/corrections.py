from pathlib import Path

import click

from winnow_model.atomic import PRIVATE
from winnow_model.errors import WinnowError
from winnow_server.cli.reading import printing, say


@click.group()
def corrections() -> None:
    """Export or erase your "spam" and "not spam" marks."""


@corrections.command()
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="By default, printed.")
def export(output: Path | None) -> None:
    """Write them as JSON Lines, which `winnow train spam` reads."""
    import msgspec

    from winnow_model.files.writers import writing
    from winnow_server.corrections import Corrections

    stored = Corrections()
    rows = stored.rows()
    lines = msgspec.json.Encoder().encode_lines(rows)
    if output is None:
        with printing():
            click.echo(lines, nl=False)
        return
    if output.resolve() == stored.path.resolve():
        raise WinnowError(f"{output} holds the corrections themselves. Choose another file.")
    with writing(output, PRIVATE) as draft:
        draft.write_bytes(lines)
    say(f"Corrections written to {output}: {len(rows):,}")


@corrections.command()
@click.confirmation_option("-y", "--yes", prompt="Erase all corrections for good?")
def erase() -> None:
    """Delete them all. A running server forgets them at once."""
    from winnow_server.corrections import Corrections

    count = Corrections().erase()
    say("Erased the damaged file of corrections." if count is None else f"Corrections erased: {count:,}")
