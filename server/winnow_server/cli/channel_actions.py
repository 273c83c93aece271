"""The commands that change comments on YouTube. Each shows its plan, and asks."""

from collections.abc import Callable
from sqlite3 import Connection
from typing import TYPE_CHECKING

import click

from winnow_model.errors import WinnowError
from winnow_server.cli.reading import Command, progress_bar, say

if TYPE_CHECKING:
    from winnow_server.channel.decisions import Action
    from winnow_server.channel.plan import Plan

yes_option = click.option("-y", "--yes", is_flag=True, help="Do not ask first.")


def chooses_comments(flagged_help: str) -> Callable[[Command], Command]:
    ids = click.argument("ids", nargs=-1, metavar="[ID]...")
    flagged = click.option("--flagged", is_flag=True, help=flagged_help)
    return lambda command: ids(flagged(yes_option(command)))


@click.command()
@chooses_comments("All flags in the queue.")
def hold(ids: tuple[str, ...], flagged: bool, yes: bool) -> None:
    """Hold comments for review, which hides them until they are restored."""
    _act("hold", ids, flagged, yes)


@click.command()
@chooses_comments("All flags in the queue.")
@click.option("--ban", is_flag=True, help="Also reject all that their authors write in future.")
def reject(ids: tuple[str, ...], flagged: bool, yes: bool, ban: bool) -> None:
    """Reject comments. This may be final."""
    _act("ban" if ban else "reject", ids, flagged, yes)


@click.command()
@chooses_comments("All comments that Winnow has held.")
def restore(ids: tuple[str, ...], flagged: bool, yes: bool) -> None:
    """Publish held comments again."""
    _act("restore", ids, flagged, yes)


@click.command()
@yes_option
def resume(yes: bool) -> None:
    """Send the decisions that still wait, after a break or a spent quota."""
    from winnow_server.channel.plan import Plan
    from winnow_server.channel.store import open_store

    with open_store() as store:
        carry_out(store, Plan.of_pending(store), ask=not yes)


def carry_out(
    store: Connection, plan: "Plan", *, ask: bool, confirmed: Callable[[], None] = lambda: None
) -> None:
    from winnow_server.channel.sending import Sending
    from winnow_server.channel.sign_in import connect

    for comment in plan.spared:
        say(f"{comment} is left alone: it is yours, or by an author whom you allowed.", err=True)
    if not plan.size:
        say("There is nothing to change.")
        return
    sending = Sending(store, connect(store))
    for line in [*plan.steps().values(), *plan.notes]:
        say(line)
    if ask:
        click.confirm("Go ahead?", abort=True)
    confirmed()
    with progress_bar() as bar:
        task = bar.add_task("Sending", total=plan.size)
        sending.run(plan, lambda count: bar.advance(task, count))
    for line in sending.lines():
        say(line)
    if sending.error:
        left = plan.size - sending.outcomes.total()
        raise WinnowError(
            f"{sending.error} Still to send: {left:,}. `winnow channel resume` goes on from here."
        )
    if sending.outcomes["refused"]:
        raise click.exceptions.Exit(1)


def _act(action: "Action", ids: tuple[str, ...], flagged: bool, yes: bool) -> None:
    from winnow_server.channel import decisions, queue
    from winnow_server.channel.plan import Plan
    from winnow_server.channel.store import open_store
    from winnow_server.corrections import Corrections

    if bool(ids) == flagged:
        raise click.UsageError("Give either the ids of comments or --flagged.")
    with open_store() as store:
        queue.follow_lists(store)
        chosen = ids or queue.ids_of(store, queue.RESTORABLE if action == "restore" else queue.QUEUED)
        plan = Plan.of(store, dict.fromkeys(chosen, action))
        undoes_all = flagged and action == "restore"

        def correct() -> None:
            if undoes_all:  # To undo everything is not to call any of it honest.
                decisions.forget(store, plan.actions[action], Corrections())
                decisions.undo(store, queue.ids_of(store, queue.UNSENT_HOLDS), Corrections())
            else:
                decisions.teach(store, plan.actions[action], action, Corrections())

        carry_out(store, plan, ask=not yes, confirmed=correct)
        if undoes_all and not plan.size:  # Holds that never reached YouTube are taken back even so.
            correct()
    if ids and plan.spared:
        raise click.exceptions.Exit(1)
