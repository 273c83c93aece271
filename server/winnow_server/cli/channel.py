"""`winnow channel`: signing in and out, the page, and reading or erasing the store."""

from pathlib import Path

import click

from winnow_server.cli.channel_actions import hold, reject, restore, resume
from winnow_server.cli.channel_sync import sync
from winnow_server.cli.options import EXISTING_FILE, sentiment_model_option
from winnow_server.cli.reading import say

SHOWN_FLAGS = 20


@click.group(commands=[sync, hold, reject, restore, resume])
def channel() -> None:
    """Clean the comments of your own YouTube channel.

    Sign in once with `login`. Then `sync` fetches and judges what is new, and `review` opens a page to
    decide on it. Nothing changes on YouTube before you confirm.
    """


@channel.command()
@click.argument("client_file", type=EXISTING_FILE, required=False)
@click.option("--no-browser", is_flag=True, help="Only print the address to sign in at.")
def login(client_file: Path | None, no_browser: bool) -> None:
    """Sign in to YouTube with your own OAuth client.

    CLIENT_FILE is the JSON file that Google Cloud gives for it. It is needed the first time only.
    """
    from winnow_server.channel.resources import snippet
    from winnow_server.channel.sign_in import log_in

    about = snippet(log_in(client_file, open_browser=not no_browser).my_channel())
    say(f"Signed in to {about.get('title')}. Next: winnow channel sync")


@channel.command()
def logout() -> None:
    """Revoke the sign-in at Google, and delete it."""
    from winnow_server.channel.sign_in import log_out

    say("The sign-in is revoked and deleted." if log_out() else "No sign-in is stored.")


@channel.command()
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="By default, any free one.")
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
@sentiment_model_option
def review(port: int, no_browser: bool, sentiment_model: Path | None) -> None:
    """Open the page to decide on flags and see your audience."""
    import secrets
    import webbrowser

    from winnow_server.channel.page import create_page
    from winnow_server.channel.store import channel_folder
    from winnow_server.locations import LOOPBACK
    from winnow_server.private_files import write_private
    from winnow_server.serving import listen
    from winnow_server.waitress_server import Server

    secret = secrets.token_urlsafe(32)
    server = Server(create_page(secret, sentiment_model), listen(LOOPBACK, port))
    address = f"{server.url}/#{secret}"
    say(f"Your channel is at {address} (Ctrl+C closes it).")
    if not no_browser:
        # Other users can read a browser's command line, so it gets a private file, and not the secret.
        opener = channel_folder() / "open.html"
        write_private(opener, f'<meta http-equiv="refresh" content="0; url={address}">')
        click.get_current_context().call_on_close(lambda: opener.unlink(missing_ok=True))
        webbrowser.open(opener.as_uri())
    server.run()


@channel.command()
@click.option("--json", "as_json", is_flag=True, help="Print every flag as a line of JSON.")
def queue(as_json: bool) -> None:
    """List the flags that nobody has decided on, the surest first."""
    import msgspec

    from winnow_model.reports.page import counted, shortened
    from winnow_server.channel.queue import follow_lists, read_flags
    from winnow_server.channel.store import open_store, store_path

    with open_store() as store:
        follow_lists(store)
        flags = read_flags(store)
    if not store_path().exists():
        say("Nothing is stored yet. Run `winnow channel sync`.", err=True)
    elif as_json:
        click.echo(msgspec.json.Encoder().encode_lines(flags), nl=False)
    else:
        for flag in flags[:SHOWN_FLAGS]:
            say(f"{flag.id}  {flag.score:.2f}  {flag.kind or 'spam'}  {flag.author or 'Someone':.40}")
            say(f"    {shortened(flag.text, 100)}")
        rest = " --json lists them all." if flags[SHOWN_FLAGS:] else ""
        say(f"{counted(len(flags), 'flag')} in the queue.{rest}")


@channel.command()
def log() -> None:
    """Print each request that was sent to moderate comments, as JSON Lines."""
    import json

    from winnow_server.channel.store import open_store

    with open_store() as store:
        for row in store.execute("SELECT * FROM requests ORDER BY rowid"):
            click.echo(json.dumps({**row, "ids": json.loads(row["ids"])}))


@channel.command()
@click.confirmation_option("-y", "--yes", prompt="Delete the stored comments, decisions and log for good?")
def erase() -> None:
    """Delete the stored comments, decisions and log. Nothing changes on YouTube."""
    from winnow_server.channel.store import erase_store

    say("The channel's store is deleted." if erase_store() else "Nothing was stored.")
    say("Your sign-in and corrections stay: see `winnow channel logout` and `winnow corrections erase`.")
