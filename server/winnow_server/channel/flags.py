"""Derive the flags from the model's verdicts, the evidence across videos, the corrections and the lists."""

from collections.abc import Callable, Iterable
from itertools import groupby
from operator import itemgetter
from sqlite3 import Connection, Row

import msgspec

from winnow_model.reports.grouping import scripts
from winnow_model.schema import Verdict
from winnow_server.channel import evidence
from winnow_server.channel.batches import batched
from winnow_server.channel.invented_words import find_invented_words
from winnow_server.channel.store import AMONG, COMMENTS, comment_of, id_list, video_of
from winnow_server.corrections import Corrections
from winnow_server.lists import Lists

_CHUNK = 2000

_decode = msgspec.json.Decoder(Verdict).decode


def refresh_flags(store: Connection) -> None:
    lists, corrections = Lists.load(), Corrections()

    def save(rows: Iterable[Row], verdict_on: Callable[[Row], Verdict]) -> None:
        for _, of_one_video in groupby(rows, itemgetter("video")):
            for chunk in batched(of_one_video, _CHUNK):
                _save(store, chunk, list(map(verdict_on, chunk)), corrections, lists)

    with store:
        store.execute("DELETE FROM flags")
        save(store.execute(f"SELECT {COMMENTS} WHERE score NOT NULL ORDER BY video"), _by_the_model)
        evidence.prepare(store)
        words = find_invented_words(store)
        found = evidence.verdicts(store, words)
        rows = store.execute(f"SELECT {COMMENTS} WHERE comments.id {AMONG} ORDER BY video", (id_list(found),))
        save(rows, lambda row: found[row["id"]])
        for word in reversed(words):
            campaign = (f"“{word.word}”", id_list(word.comments))
            store.execute(f"UPDATE flags SET campaign = ? WHERE id {AMONG}", campaign)
        store.execute("UPDATE channel SET lists = ?", (lists.fingerprint,))


def _by_the_model(row: Row) -> Verdict:
    return (
        _decode(row["verdict"]) if row["verdict"] else Verdict(id=row["id"], spam=False, score=row["score"])
    )


def _save(
    store: Connection, rows: list[Row], verdicts: list[Verdict], corrections: Corrections, lists: Lists
) -> None:
    comments, video = list(map(comment_of, rows)), video_of(rows[0])
    flagged = []
    for row, comment, verdict in zip(
        rows, comments, corrections.apply(comments, verdicts, video), strict=True
    ):
        final = lists.apply(comment, verdict, video, row["account"])
        if final.spam and not row["by_creator"] and not lists.allows(row["author"], row["account"]):
            flagged.append((comment.text, final))
    store.executemany(
        "INSERT INTO flags VALUES (?, ?, ?, ?, ?)",
        [
            (verdict.id, verdict.score, verdict.kind, msgspec.json.encode(verdict.reasons), script)
            for (_, verdict), script in zip(flagged, scripts([text for text, _ in flagged]), strict=True)
        ],
    )
