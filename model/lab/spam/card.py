"""The measured part of the shipped model's card. Every figure comes from the test part, or from the cases."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

import msgspec

from lab.cards import fill_tables, rate, table
from lab.spam.brands import swap_brands
from lab.spam.corpus import EARLIER_ENGLISH, Row
from lab.spam.parts import Part
from lab.spam.scoring import Scored, score_sections
from winnow_model.schema import KINDS, Video
from winnow_model.spam.lexicon import script_hash
from winnow_model.spam.model import SectionModel
from winnow_model.text.folding import fold_all
from winnow_model.training.spam.labelled import LabelledSection
from winnow_model.training.spam.out_of_fold import views

Scores = Sequence[Scored]

_SETS = {
    "ordinary pages, read in full": ("pages",),
    "the same collections' other videos": ("dump",),
    "earlier English sets": EARLIER_ENGLISH,
    "Spanish, trading videos": ("finance-es-2023",),
    "German, praise bots": ("praise-bots-de-2024",),
    "Indonesian, gambling": ("gambling-id-2025",),
    "Russian, Telegram": ("telegram-ru",),
    "Instagram": ("instagram-scams-2023",),
}
_READ_IN_FULL = ("pages", *EARLIER_ENGLISH)


class _Case(msgspec.Struct):
    video: Video
    comments: list[Row]


def update_card(
    card: Path, model: SectionModel, parts: Mapping[Part, Sequence[LabelledSection]], cases: Path
) -> None:
    test = [section for section in parts["test"] if any(section.source in each for each in _SETS.values())]
    scored, threshold = list(score_sections(model, test)), model.thresholds["normal"]
    read = [section for section in test if section.source in _READ_IN_FULL]
    tables = {
        "sensitivities": _sensitivities(scored, model),
        "sets": _by("set", _of_sets(scored), threshold),
        "kinds": _kinds(scored, threshold),
        "campaigns": _campaigns(model, scored, parts["train"]),
        "views": _by("what is sent", dict(_of_views(model, read)), threshold),
        "cases": _cases(model, cases),
    }
    fill_tables(card, tables)


def _sensitivities(scored: Scores, model: SectionModel) -> str:
    pages, dump, earlier, *_ = _of_sets(scored).values()
    rows = [
        (f"`{level}`", f"{cut:.2f}", *_rates(pages, cut), _rates(dump, cut)[1], *_rates(earlier, cut))
        for level, cut in model.thresholds.items()
    ]
    header = (
        "ordinary pages: caught",
        "flagged",
        "other videos: flagged",
        "earlier English: caught",
        "flagged",
    )
    return table(("sensitivity", "score above", *header), rows)


def _kinds(scored: Scores, threshold: float) -> str:
    by_kind = _grouped(
        [each for each in scored if each.section.source in _READ_IN_FULL], lambda each: each.member.kind
    )
    rows = [
        (kind, f"{len(by_kind[kind])}", _rates(by_kind[kind], threshold)[0])
        for kind in KINDS
        if by_kind[kind]
    ]
    return table(("kind", "spam", "caught"), rows)


def _campaigns(model: SectionModel, scored: Scores, train: Sequence[LabelledSection]) -> str:
    """Spam from a campaign that training knew flatters a model, so it is also scored under a new brand."""
    spam_of_train = [member.comment.text for section in train for member in section.members if member.spam]
    known = set(map(script_hash, fold_all(spam_of_train).letters.texts))
    spam = [each for each in scored if each.member.spam and each.section.source in (*_READ_IN_FULL, "dump")]
    letters = fold_all([each.member.comment.text for each in spam]).letters.texts
    new = [each for each, own in zip(spam, letters, strict=True) if script_hash(own) not in known]
    sections = {id(each.section): each.section for each in new}.values()
    wanted = {id(each.member) for each in new}
    rebranded = [_rebranded(section, wanted, model) for section in sections]
    groups = {
        "all": spam,
        "texts that training never saw": new,
        "those, with each unfamiliar name replaced by an invented one": list(
            score_sections(model, rebranded)
        ),
    }
    rows = [
        (name, f"{len(each):,}", _rates(each, model.thresholds["normal"])[0]) for name, each in groups.items()
    ]
    return table(("spam", "rows", "caught"), rows)


def _rebranded(section: LabelledSection, wanted: set[int], model: SectionModel) -> LabelledSection:
    """Only the wanted members keep their labels. One seed gives a flood one new name."""
    members = [
        replace(
            member,
            comment=msgspec.structs.replace(
                member.comment, text=swap_brands(member.comment.text, model.featuriser.lexicon, Random(0))
            ),
        )
        if id(member) in wanted
        else replace(member, spam=None)
        for member in section.members
    ]
    return replace(section, members=members)


def _cases(model: SectionModel, folder: Path) -> str:
    rows = []
    for path in sorted(folder.glob("spam*.jsonl")):
        counts: Counter[tuple[str | None, bool]] = Counter()
        for case in msgspec.json.Decoder(_Case).decode_lines(path.read_bytes()):
            verdicts = model.judge(case.comments, len(case.comments), case.video, "normal")
            counts.update(
                (row.label, verdict.spam) for row, verdict in zip(case.comments, verdicts, strict=True)
            )
        cells = (
            f"{counts[label, True]} of {counts[label, True] + counts[label, False]}"
            for label in ("spam", "ham")
        )
        rows.append((f"`{path.stem}`", *cells))
    return table(("cases", "spam caught", "real comments flagged"), rows)


def _of_sets(scored: Scores) -> dict[str, Scores]:
    return {
        name: [each for each in scored if each.section.source in sources] for name, sources in _SETS.items()
    }


def _of_views(model: SectionModel, sections: Sequence[LabelledSection]) -> Iterator[tuple[str, Scores]]:
    by_view = defaultdict(list)
    for section in sections:
        for view, comments, video in views(section, Random(0)):
            members = [
                replace(member, comment=sent) for member, sent in zip(section.members, comments, strict=True)
            ]
            by_view[view].append(replace(section, members=members, video=video))
    for view, as_sent in by_view.items():
        yield view, list(score_sections(model, as_sent))


def _by(heading: str, groups: Mapping[str, Scores], threshold: float) -> str:
    rows = []
    for name, scored in groups.items():
        spam = sum(bool(each.member.spam) for each in scored)
        caught, flagged = _rates(scored, threshold)
        rows.append((name, f"{spam:,}", caught, f"{len(scored) - spam:,}", flagged))
    return table((heading, "spam", "caught", "real comments", "flagged"), rows)


def _rates(scored: Scores, threshold: float) -> tuple[str, str]:
    """The shares of spam and of ham that score above the threshold."""
    by_label = _grouped(scored, lambda each: each.member.spam)
    caught, flagged = (
        rate(sum(each.score > threshold for each in by_label[spam]), len(by_label[spam]), digits)
        for spam, digits in ((True, 0), (False, 2))
    )
    return caught, flagged


def _grouped(scored: Scores, key: Callable[[Scored], object]) -> dict[object, list[Scored]]:
    groups = defaultdict(list)
    for each in scored:
        groups[key(each)].append(each)
    return groups
