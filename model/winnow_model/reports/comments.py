"""The spam in a scan: by kind, by video, by account and by campaign."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from winnow_model.files import CommentRow
from winnow_model.files.accounts import account_of
from winnow_model.reports.grouping import Group, Member, by_account, by_campaign, scripts
from winnow_model.reports.links import link_to
from winnow_model.reports.page import counted, percent, shortened, write_page
from winnow_model.schema import Verdict


class Flag(NamedTuple):
    place: str
    author: str | None
    account: str | None
    text: str
    section: str
    link: str | None
    kind: str
    verdict: Verdict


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
        if row.video.title:
            self.titles[row.section] = row.video.title
        if not verdict.spam:
            return
        kind = verdict.kind or "other"
        self.flagged[row.section] += 1
        self.kinds[kind] += 1
        if self.keep_flags or len(self.flags) < 3:
            author, link = row.comment.author, link_to(row.video.id, row.comment.id)
            account = account_of(row.cells) or author
            self.flags.append(Flag(row.place, author, account, row.text, row.section, link, kind, verdict))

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
        flags = sorted(self.flags, key=lambda flag: -flag.verdict.score)
        members = [
            Member(flag, flag.account, script, flag.section, flag.kind, flag.verdict.score)
            for flag, script in zip(flags, scripts([flag.text for flag in flags]), strict=True)
        ]
        videos = defaultdict(list)
        for flag in flags:
            videos[flag.section].append(flag)
        write_page(
            path,
            "comments.html",
            tally=self,
            campaigns=_largest([group for group in by_campaign(members) if group.bond == "campaign"]),
            offenders=_largest(by_account(members)),
            videos=sorted(videos.values(), key=len, reverse=True),
            **context,
        )


def _largest(groups: list[Group[Flag]]) -> list[Group[Flag]]:
    """Those of two or more."""
    return sorted((group for group in groups if group.members[1:]), key=lambda group: -len(group.members))
