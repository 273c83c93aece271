"""What would be sent to YouTube and what it would cost, for the creator to confirm."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from math import ceil
from sqlite3 import Connection, Row
from typing import Self

from winnow_model.reports.page import counted
from winnow_server.channel.decisions import Action, stored_comments
from winnow_server.channel.quota import DAILY_UNITS, MODERATION_COST, MOST_IDS, used_today
from winnow_server.channel.store import AMONG, id_list
from winnow_server.lists import Lists

_WORDS: dict[Action, str] = {
    "hold": "Hold {} for review. Restoring undoes this.",
    "reject": "Reject {}. This may be final: YouTube does not publish a rejected comment again.",
    "ban": "Reject {} and ban the authors. This may be final: Winnow can undo neither.",
    "restore": "Publish {} again.",
}


@dataclass
class Plan:
    actions: dict[Action, list[str]] = field(default_factory=lambda: defaultdict(list))
    spared: list[str] = field(default_factory=list)  # The creator's comments, and those of allowed authors.
    needless: list[str] = field(default_factory=list)  # Those that already are as they should be.
    notes: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, store: Connection, wanted: Mapping[str, Action]) -> Self:
        plan, lists = cls(), Lists.load()
        rows = {row["id"]: row for row in stored_comments(store, wanted)}
        in_doubt = {row[0] for row in store.execute("SELECT id FROM pending WHERE stage = 'sent'")}
        for comment, action in wanted.items():
            row = rows[comment]
            if row["by_creator"] or (action != "restore" and lists.allows(row["author"], row["account"])):
                plan.spared.append(comment)
            elif _is_done(row, action) and comment not in in_doubt:
                plan.needless.append(comment)
            else:
                plan.actions[action].append(comment)
        if hidden := _replies_hidden(store, plan):
            replies = "1 reply that is" if hidden == 1 else f"{hidden:,} replies that are"
            plan.notes.append(f"A thread goes with its first comment, so this hides {replies} not flagged.")
        if any(rows[each]["settled"] in ("reject", "ban") for each in plan.actions.get("restore", ())):
            plan.notes.append("Some were rejected, and YouTube may not publish those again.")
        used = used_today(store)
        plan.notes.append(
            f"It costs {plan.cost:,} of today's {DAILY_UNITS:,} quota units. {used:,} are used."
        )
        if used + plan.cost > DAILY_UNITS:
            plan.notes.append("What does not fit today waits, and can be resumed tomorrow.")
        return plan

    @classmethod
    def of_pending(cls, store: Connection) -> Self:
        return cls.of(store, dict(store.execute("SELECT id, action FROM pending ORDER BY rowid")))

    @property
    def size(self) -> int:
        return sum(map(len, self.actions.values()))

    @property
    def cost(self) -> int:
        return sum(ceil(len(ids) / MOST_IDS) for ids in self.actions.values()) * MODERATION_COST

    @property
    def fingerprint(self) -> str:
        """Ties a confirmation to the plan that was shown."""
        return sha256(repr(sorted(self.actions.items())).encode()).hexdigest()

    def steps(self) -> dict[Action, str]:
        return {
            action: _WORDS[action].format(counted(len(ids), "comment"))
            for action, ids in self.actions.items()
        }


def _is_done(row: Row, action: Action) -> bool:
    """A held comment that is listed again was approved in Studio, and can be held anew."""
    return bool(row["settled"] == action and row["public"] == (action == "restore"))


def _replies_hidden(store: Connection, plan: Plan) -> int:
    openers = id_list(each for action, ids in plan.actions.items() if action != "restore" for each in ids)
    query = f"""SELECT count(*) FROM comments WHERE thread {AMONG} AND id NOT {AMONG} AND public
        AND id NOT IN (SELECT id FROM flags)"""
    return int(store.execute(query, (openers, openers)).fetchone()[0])
