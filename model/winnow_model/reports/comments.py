"""The spam in a scan: by kind, by video, by account and by campaign."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

from winnow_model.files import CommentRow
from winnow_model.reports.page import counted, percent, shortened, write_page
from winnow_model.schema import Verdict
from winnow_model.text.folding import fold_all

_VIDEO_ID = re.compile(r"[\w-]{11}", re.ASCII)
_SCRIPT_LETTERS = 40  # Bots vary the end of a script, and its digits.
_SHORTEST_SCRIPT = 8
_CHUNK = 1000


class Flag(NamedTuple):
    place: str
    author: str | None
    text: str
    section: str
    link: str | None
    kind: str
    verdict: Verdict


class Group(NamedTuple):
    """Flags that share an account or a script."""

    flags: list[Flag]
    accounts: int
    videos: int
    kind: str


@dataclass
class CommentTally:
    """Only a report needs every flag, so without `keep_flags` memory does not grow with them."""

    keep_flags: bool = False
    totals: Counter[str] = field(default_factory=Counter)
    flagged: Counter[str] = field(default_factory=Counter)
    kinds: Counter[str] = field(default_factory=Counter)
    titles: dict[str, str] = field(default_factory=dict)
    flags: list[Flag] = field(default_factory=list)

    def add(self, row: CommentRow, verdict: Verdict) -> None:
        self.totals[row.section] += 1
        if not verdict.spam:
            return
        kind = verdict.kind or "other"
        self.flagged[row.section] += 1
        self.kinds[kind] += 1
        if self.keep_flags or len(self.flags) < 3:
            self.flags.append(
                Flag(row.place, row.comment.author, row.text, row.section, link_to(row), kind, verdict)
            )
            if row.video.title:
                self.titles[row.section] = row.video.title

    def headline(self) -> str:
        total, spam = self.totals.total(), self.flagged.total()
        scope = f"{counted(total, 'comment')} on {counted(len(self.totals), 'video')}"
        return f"{scope}: {spam:,} flagged as spam ({percent(spam / total)})"

    def lines(self) -> list[str]:
        kinds = [f"  {count:>7,}  {kind}" for kind, count in self.kinds.most_common()]
        examples = [
            f"  {flag.author or 'Someone':.30}: {shortened(flag.text, 60)} [{flag.verdict.reasons[0].text}]"
            for flag in self.flags[:3]
        ]
        return [self.headline(), *kinds, *(["For example:", *examples] if examples else [])]

    def write_report(self, path: Path, **context: object) -> None:
        write_page(
            path,
            "comments.html",
            tally=self,
            offenders=_groups(self.flags, [flag.author for flag in self.flags]),
            campaigns=_groups(self.flags, _scripts(self.flags)),
            flags=sorted(self.flags, key=lambda flag: -flag.verdict.score),
            **context,
        )


def link_to(row: CommentRow) -> str | None:
    if not _VIDEO_ID.fullmatch(str(row.video.id)):
        return None
    query = {"v": row.video.id} | ({"lc": row.comment.id} if row.comment.id else {})
    return f"https://www.youtube.com/watch?{urlencode(query)}"


def _scripts(flags: list[Flag]) -> Iterable[str | None]:
    for start in range(0, len(flags), _CHUNK):
        texts = [re.sub(r"@\S+", "", flag.text) for flag in flags[start : start + _CHUNK]]
        for letters in fold_all(texts).letters.texts:
            script = re.sub(r"\d", "", letters)[:_SCRIPT_LETTERS]
            yield script if len(script) >= _SHORTEST_SCRIPT else None


def _groups(flags: list[Flag], keys: Iterable[str | None]) -> list[Group]:
    """Groups of two or more, the largest first."""
    members = defaultdict(list)
    for flag, key in zip(flags, keys, strict=True):
        if key:
            members[key].append(flag)
    return [
        Group(
            group,
            accounts=len({flag.author for flag in group if flag.author}),
            videos=len({flag.section for flag in group}),
            kind=Counter(flag.kind for flag in group).most_common(1)[0][0],
        )
        for group in sorted(members.values(), key=len, reverse=True)
        if len(group) > 1
    ]
