"""Gather flags by campaign and by account, for a scan's report and for a channel's queue."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Generic, Literal, NamedTuple, TypeVar

from winnow_model.text.folding import fold_all

_SCRIPT_LETTERS = 40  # Bots vary the end of a script, and its digits.
_SHORTEST_SCRIPT = 8
_CHUNK = 1000
_MENTION = re.compile(r"(?<!\w)@\S+")

Item = TypeVar("Item")
Bond = Literal["campaign", "account"]


class Member(NamedTuple, Generic[Item]):
    item: Item
    account: str | None
    campaign: str | None
    video: str
    kind: str
    score: float


class Group(NamedTuple, Generic[Item]):
    """The members keep the order in which they came."""

    bond: Bond
    members: list[Member[Item]]

    @property
    def accounts(self) -> int:
        return len({member.account for member in self.members if member.account})

    @property
    def videos(self) -> int:
        return len({member.video for member in self.members})

    @property
    def kind(self) -> str:
        return Counter(member.kind for member in self.members).most_common(1)[0][0]

    @property
    def score(self) -> float:
        return sum(member.score for member in self.members) / len(self.members)


def without_mentions(text: str) -> str:
    """A reply opens with the name of whom it answers, which is no part of a script."""
    return _MENTION.sub("", text)


def plain_letters(texts: Sequence[str]) -> list[str]:
    chunks = (texts[start : start + _CHUNK] for start in range(0, len(texts), _CHUNK))
    return [each for chunk in chunks for each in fold_all(list(map(without_mentions, chunk))).letters.texts]


def scripts(texts: Sequence[str]) -> list[str | None]:
    """For each text, a key that the rest of its campaign shares."""
    keys = (re.sub(r"\d", "", letters)[:_SCRIPT_LETTERS] for letters in plain_letters(texts))
    return [key if len(key) >= _SHORTEST_SCRIPT else None for key in keys]


def by_account(members: Iterable[Member[Item]]) -> list[Group[Item]]:
    return _grouped(members, "account")


def by_campaign(members: Iterable[Member[Item]]) -> list[Group[Item]]:
    """What belongs to no campaign is gathered by account."""
    groups = _grouped(members, "campaign")
    rest = by_account(group.members[0] for group in groups if len(group.members) == 1)
    return [group for group in groups if len(group.members) > 1] + rest


def _grouped(members: Iterable[Member[Item]], bond: Bond) -> list[Group[Item]]:
    groups = defaultdict(list)
    for position, member in enumerate(members):
        groups[getattr(member, bond) or position].append(member)
    return [Group(bond, each) for each in groups.values()]
