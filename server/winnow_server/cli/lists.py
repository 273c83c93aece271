from pathlib import Path
from typing import TYPE_CHECKING

import click

from winnow_model.errors import WinnowError
from winnow_server.cli.options import EXISTING_FILE
from winnow_server.cli.reading import Command, say

if TYPE_CHECKING:
    from winnow_server.lists import Rule


def takes_entries(command: Command) -> Command:
    phrase = click.option("--phrase", is_flag=True, help="The entries are words or phrases, not authors.")
    return click.argument("entries", nargs=-1, required=True)(phrase(command))


@click.group()
def lists() -> None:
    """Allow or block authors and phrases, in `scan` and `channel`.

    An author is a @handle, a channel id, or the address of a channel.
    """


@lists.command()
@takes_entries
def allow(entries: tuple[str, ...], phrase: bool) -> None:
    """Never flag these."""
    _enter(entries, phrase, "allow")


@lists.command()
@takes_entries
def block(entries: tuple[str, ...], phrase: bool) -> None:
    """Always flag these."""
    _enter(entries, phrase, "block")


@lists.command()
@takes_entries
def remove(entries: tuple[str, ...], phrase: bool) -> None:
    """Take these off the lists."""
    from winnow_server.lists import Lists, entry_key

    stored = Lists.load().entries
    keys = {entry_key(entry, phrase=phrase) for entry in entries}
    if unknown := sorted(keys.difference(stored)):
        raise WinnowError(f"The lists do not have {', '.join(unknown)}. Nothing was removed.")
    Lists({key: rule for key, rule in stored.items() if key not in keys}).save()
    say(f"Entries removed: {len(keys):,}")


@lists.command()
def show() -> None:
    """Print every entry."""
    from winnow_server.lists import Lists

    for key, rule in sorted(Lists.load().entries.items()):
        kind, _, name = key.partition(":")
        say(f"{rule}  {kind.removesuffix('s')}  {name}")


@lists.command("import")
@click.argument("file", type=EXISTING_FILE)
def import_(file: Path) -> None:
    """Add the lists of a settings file that the extension exported. Your own entries stay."""
    from winnow_server.lists import Lists

    imported, own = Lists.read(file).entries, Lists.load().entries
    Lists({**imported, **own}).save()
    contrary = [key for key, rule in imported.items() if own.get(key, rule) != rule]
    for key in contrary:
        say(f"{key.partition(':')[2]} stays {own[key]}ed, though the file {imported[key]}s it.", err=True)
    say(f"Entries imported: {len(imported) - len(contrary):,}")


def _enter(entries: tuple[str, ...], phrase: bool, rule: "Rule") -> None:
    from winnow_server.lists import Lists, entry_key

    added = {entry_key(entry, phrase=phrase): rule for entry in entries}
    for kind, _, name in (key.partition(":") for key in added):
        if kind == "authors" and ("youtube.com/" in name or "youtu.be/" in name):
            raise WinnowError(f"{name} holds no @handle or channel id, so it would match nobody.")
    Lists({**Lists.load().entries, **added}).save()
    say(f"Entries {rule}ed: {len(added):,}")
