"""Remember what the creator decides. Nothing here talks to YouTube."""

from collections.abc import Collection
from sqlite3 import Connection, Row
from typing import Literal

from winnow_model.errors import WinnowError
from winnow_server.channel.queue import ids_of
from winnow_server.channel.store import AMONG, COMMENTS, comment_of, id_list, video_of
from winnow_server.corrections import Correction, Corrections

Action = Literal["hold", "reject", "ban", "restore"]
Decision = Action | Literal["keep"]


def stored_comments(store: Connection, ids: Collection[str]) -> list[Row]:
    """Of a comment that was never fetched Winnow cannot tell who wrote it, so it will not act on one."""
    rows = store.execute(f"SELECT {COMMENTS} WHERE comments.id {AMONG}", (id_list(ids),)).fetchall()
    if unknown := sorted(set(ids).difference(row["id"] for row in rows)):
        named = ", ".join(unknown[:3]) + (f" and {len(unknown) - 3:,} more" if unknown[3:] else "")
        raise WinnowError(
            f"No stored comment has the id {named}. Nothing was changed. "
            "If it is new, run `winnow channel sync`."
        )
    return rows


def decide(store: Connection, ids: Collection[str], decision: Decision) -> None:
    """It replaces an earlier decision that still waits. An action waits for `sending.send`."""
    values = (id_list(ids),)
    with store:
        if decision == "keep":
            store.execute(f"DELETE FROM pending WHERE id {AMONG} AND stage != 'sent'", values)
            store.execute(
                f"UPDATE comments SET settled = 'keep' WHERE id {AMONG} AND settled IS NULL", values
            )
        else:
            note_pending(store, ids, decision, "chosen")


def note_pending(store: Connection, ids: Collection[str], action: Action, stage: str) -> None:
    """Once a request for a comment has been sent, its state is in doubt until one is answered."""
    store.executemany(
        """INSERT INTO pending VALUES (?, ?, ?) ON CONFLICT (id)
        DO UPDATE SET action = excluded.action, stage = iif(stage = 'sent', stage, excluded.stage)""",
        [(each, action, stage) for each in ids],
    )


def undo(store: Connection, ids: Collection[str], corrections: Corrections) -> None:
    """Take back decisions, unless they may have reached YouTube."""
    undone = ids_of(store, f"comments.id {AMONG} AND (stage != 'sent' OR settled = 'keep')", id_list(ids))
    values = (id_list(undone),)
    with store:
        store.execute(f"DELETE FROM pending WHERE id {AMONG}", values)
        store.execute(f"UPDATE comments SET settled = nullif(settled, 'keep') WHERE id {AMONG}", values)
    forget(store, undone, corrections)


def teach(store: Connection, ids: Collection[str], decision: Decision, corrections: Corrections) -> None:
    label: Literal["ham", "spam"] = "ham" if decision in ("keep", "restore") else "spam"
    rows = stored_comments(store, ids)
    corrections.record(*(Correction(comment_of(row), video_of(row), label) for row in rows))


def forget(store: Connection, ids: Collection[str], corrections: Corrections) -> None:
    for row in stored_comments(store, ids):
        corrections.undo(comment_of(row), video_of(row))
