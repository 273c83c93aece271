"""The questions and requests that several viewers put, in words that are much alike."""

import re
from collections.abc import Iterator
from itertools import islice
from sqlite3 import Connection, Row
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, TfidfVectorizer

from winnow_model.reports.links import link_to
from winnow_model.text.words import split_words, stem
from winnow_server.channel.audience import BY_VIEWERS
from winnow_server.channel.sentences import is_ask, is_request, sentences

NEWEST = 3000
LEAST_LIKENESS = 0.55  # The cosine of two sentences' weighted words.
LONGEST = 200

# They say that something is asked, and not what.
_FILLER = ENGLISH_STOP_WORDS | set(
    "pls plz u ur sir bro guys video videos make does did just know tell need want love like really hi hey "
    "hello thanks thank think don't didn't doesn't isn't can't s m t ve ll d favor bitte tolong "
    "right correct wrong true missing mean question ask answer help explain possible fix solve "
    "problem ok".split()
)


class Wording(NamedTuple):
    sentence: str
    author: str | None
    link: str | None


class Ask(NamedTuple):
    """The first wording is the most typical."""

    wordings: list[Wording]
    people: int
    videos: int
    is_request: bool


def recurring_asks(store: Connection) -> list[Ask]:
    """Those of the most people first."""
    found = list(islice(_asks(store), NEWEST))
    if not found:
        return []
    vectors = TfidfVectorizer(analyzer=_subjects, binary=True).fit_transform([text for text, _ in found])
    alike = ((vectors @ vectors.T) >= LEAST_LIKENESS).tocsr()
    free = np.ones(len(found), bool)
    asks = []
    for centre in np.argsort(-alike.getnnz(axis=1), kind="stable"):
        if free[centre]:
            members = [centre, *(each for each in alike[centre].indices if free[each] and each != centre)]
            free[members] = False
            asks.append(_ask([found[each] for each in members]))
    return sorted((ask for ask in asks if ask.people > 1), key=lambda ask: -ask.people)


def _asks(store: Connection) -> Iterator[tuple[str, Row]]:
    query = (
        f"SELECT id, video, account, author, text FROM comments WHERE {BY_VIEWERS} ORDER BY published DESC"
    )
    for row in store.execute(query):
        for sentence in filter(is_ask, sentences(row["text"])):
            if len(sentence) <= LONGEST and _subjects(sentence) and len(split_words(sentence)) > 2:
                yield sentence, row


def _subjects(sentence: str) -> list[str]:
    words = [word.replace("’", "'") for word in split_words(sentence)] + re.findall(r"\d+", sentence)
    return [stem(word) for word in words if word not in _FILLER]


def _ask(members: list[tuple[str, Row]]) -> Ask:
    return Ask(
        [Wording(sentence, row["author"], link_to(row["video"], row["id"])) for sentence, row in members],
        people=len({row["account"] or row["author"] for _, row in members}),
        videos=len({row["video"] for _, row in members}),
        is_request=2 * sum(is_request(sentence) for sentence, _ in members) > len(members),
    )
