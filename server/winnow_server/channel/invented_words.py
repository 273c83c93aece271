"""Find the made-up names that a campaign works into sentences that are otherwise all different."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from sqlite3 import Connection, Row
from typing import NamedTuple

from winnow_model.reports.grouping import without_mentions
from winnow_model.schema import Kind
from winnow_model.text.folding import fold_all
from winnow_server.channel.batches import batched

FEWEST_ACCOUNTS = 3
LEAST_SHARE = 0.6  # Of a word's uses that are spam. Unlike a brand, a word of the language has honest ones.

_WORD = re.compile(r"\b(?=\d*[a-z])[a-z0-9]{5,30}\b")
# Real names that spam uses far more often than people do, and that the dictionary lacks.
_REAL_NAMES = set(
    "https youtube youtu whatsapp telegram instagram insta facebook tiktok gmail snapchat discord paypal "
    "bitcoin crypto ethereum forex binance coinbase amazon google".split()
)


class InventedWord(NamedTuple):
    word: str
    kind: Kind | None
    accounts: int  # That use it in spam.
    comments: list[str]  # The ids of all that use it, spam or not.


def find_invented_words(store: Connection) -> list[InventedWord]:
    """The most used come first. It reads the table of `evidence.prepare`."""
    in_spam = defaultdict(list)
    for row, words in _words(store.execute("SELECT known.*, text FROM known JOIN comments USING (id)")):
        for word in words - _REAL_NAMES:
            in_spam[word].append((row["account"], row["video"], row["kind"]))
    accounts = {word: len({use[0] for use in uses}) for word, uses in in_spam.items()}
    uses: dict[str, list[str]] = {
        word: []
        for word, spam in in_spam.items()
        if accounts[word] >= FEWEST_ACCOUNTS and len({use[1] for use in spam}) >= 2
    }
    if not uses:
        return []
    for row, words in _words(store.execute("SELECT id, text FROM comments")):
        for word in uses.keys() & words:
            uses[word].append(row["id"])
            if len(in_spam[word]) < LEAST_SHARE * len(uses[word]):
                del uses[word]
    own = """SELECT title AS text FROM videos
        UNION SELECT title FROM channel UNION SELECT ltrim(handle, '@') FROM channel"""
    for _, words in _words(store.execute(own)):
        uses = {word: ids for word, ids in uses.items() if word not in words}
    found = [InventedWord(word, in_spam[word][0][2], accounts[word], uses[word]) for word in _unknown(uses)]
    return sorted(found, key=lambda each: (-len(each.comments), each.word))


def _words(rows: Iterable[Row]) -> Iterator[tuple[Row, set[str]]]:
    for chunk in batched(rows, 2000):
        texts = fold_all([without_mentions(row["text"] or "") for row in chunk]).texts
        yield from zip(chunk, (set(_WORD.findall(text)) for text in texts), strict=True)


def _unknown(words: Iterable[str]) -> list[str]:
    from simplemma import is_known

    return [word for word in words if not is_known(word, "en") and not is_known(word.title(), "en")]
