"""Carry out a confirmed plan. Each request is on disk before it leaves, so the record survives any break."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from sqlite3 import Connection

from winnow_model.reports.page import counted
from winnow_server.channel.batches import batched
from winnow_server.channel.decisions import Action, note_pending
from winnow_server.channel.errors import YouTubeError
from winnow_server.channel.plan import Plan
from winnow_server.channel.quota import MOST_IDS
from winnow_server.channel.store import AMONG, id_list
from winnow_server.channel.youtube import YouTube

STATUSES: dict[Action, str] = {
    "hold": "heldForReview",
    "reject": "rejected",
    "ban": "rejected",
    "restore": "published",
}
OUTCOMES = {
    "hold": "Held {}.",
    "reject": "Rejected {}.",
    "ban": "Rejected {} and banned the authors.",
    "restore": "Restored {}.",
    "missing": "Skipped {} that YouTube no longer has.",
    "refused": "YouTube would not change {}. `winnow channel log` names them.",
}
# Halving finds one bad comment of 50 within seven refusals. Many more in a row would only burn the quota.
MOST_REFUSALS_IN_A_ROW = 10


@dataclass
class Sending:
    store: Connection
    youtube: YouTube
    outcomes: Counter[str] = field(default_factory=Counter)
    error: YouTubeError | None = None  # What stopped it.
    _refusals: int = 0

    def run(self, plan: Plan, progress: Callable[[int], None] = lambda count: None) -> None:
        with self.store:
            self.store.execute(
                f"DELETE FROM pending WHERE id {AMONG}", (id_list(plan.spared + plan.needless),)
            )
            for action, ids in plan.actions.items():
                note_pending(self.store, ids, action, "confirmed")
        try:
            for action, ids in plan.actions.items():
                for batch in batched(ids, MOST_IDS):
                    self._send(batch, action)
                    progress(len(batch))
        except YouTubeError as error:
            self.error = error

    def lines(self) -> list[str]:
        return [OUTCOMES[name].format(counted(count, "comment")) for name, count in self.outcomes.items()]

    def _send(self, ids: list[str], action: Action) -> None:
        try:
            self._request(ids, action)
        except YouTubeError as error:
            self._refusals += 1
            if not error.is_about_the_item or self._refusals > MOST_REFUSALS_IN_A_ROW:
                raise
            # One bad id fails its whole request, and YouTube does not say which.
            if gone := self._gone(ids, error):
                self._settle(gone, "missing")
                parts = [[each for each in ids if each not in gone]]
            elif len(ids) == 1:
                self._settle(ids, "refused")
                parts = []
            else:
                parts = [ids[: len(ids) // 2], ids[len(ids) // 2 :]]
            for part in filter(None, parts):
                self._send(part, action)
        else:
            self._refusals = 0
            self._settle(ids, action)

    def _request(self, ids: list[str], action: Action) -> None:
        query = f"SELECT id FROM pending WHERE id {AMONG} AND stage != 'sent'"
        never_sent = id_list(row[0] for row in self.store.execute(query, (id_list(ids),)))
        set_stage = f"UPDATE pending SET stage = ? WHERE id {AMONG}"
        with self.store:
            self.store.execute(set_stage, ("sent", never_sent))
            entry = self.store.execute(
                "INSERT INTO requests (action, ids) VALUES (?, ?)", (action, id_list(ids))
            )
        outcome = None
        try:
            self.youtube.moderate(ids, STATUSES[action], ban=action == "ban")
            outcome = "done"
        except YouTubeError as error:
            outcome = None if error.is_in_doubt else error.reason
            if outcome and not error.is_about_the_item:  # Turned away whole, so it can still be taken back.
                with self.store:
                    self.store.execute(set_stage, ("confirmed", never_sent))
            raise
        finally:
            with self.store:
                self.store.execute(
                    "UPDATE requests SET outcome = ? WHERE rowid = ?", (outcome, entry.lastrowid)
                )

    def _gone(self, ids: list[str], error: YouTubeError) -> list[str]:
        """A look-up costs 1 unit where halving costs hundreds, but it may not show what is held."""
        if error.status != 404:
            return []
        if len(ids) == 1:
            return ids
        query = f"SELECT id FROM comments WHERE id {AMONG} AND public"
        public = [row[0] for row in self.store.execute(query, (id_list(ids),))]
        with suppress(YouTubeError):
            return sorted(set(public) - self.youtube.existing(public))
        return []

    def _settle(self, ids: list[str], outcome: str) -> None:
        values = (id_list(ids),)
        with self.store:
            self.store.execute(f"DELETE FROM pending WHERE id {AMONG}", values)
            if outcome != "refused":
                change = f"UPDATE comments SET settled = ?, public = ? WHERE id {AMONG}"
                self.store.execute(change, (outcome, outcome == "restore", *values))
                # Their threads' counts have changed, and the next sync could take that for no change.
                threads = f"SELECT thread FROM comments WHERE id {AMONG}"
                self.store.execute(f"UPDATE comments SET replies = NULL WHERE id IN ({threads})", values)
        self.outcomes[outcome] += len(ids)
