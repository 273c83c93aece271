"""Spread the model-written examples over invented comment sections, among real people's comments."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from zlib import crc32

from lab.spam.section_builder import Cast, SectionBuilder
from lab.spam.slots import Slots
from lab.spam.written_files import Line, read_lines, read_threads
from winnow_model.schema import Comment
from winnow_model.training.spam.labelled import LabelledSection

_LINES_PER_SECTION = 20
_FARM_SHARE = 0.35  # Of the sections.
_FLOOD_SHARE = 0.25
_BYSTANDERS_SHARE = 0.25
_FARM_REPEATS = 4


def synthetic_sections(real: Sequence[LabelledSection], folds: int, seed: int) -> Iterator[LabelledSection]:
    """A written line stays in one fold, and meets only that fold's real comments."""
    random = Random(seed)
    comments, names, threads = read_lines("comments"), read_lines("names"), read_threads()
    stock_lines = _stock_lines(real)
    for fold in range(folds):
        # By hash, so that a new line moves no other to a fold whose encoder has seen it.
        lines = [line for line in comments if crc32(line.text.encode()) % folds == fold]
        cast = _cast(real, fold, lines, names[fold::folds], stock_lines, random)
        labelled = {
            label: [line for line in lines if line.label == label] for label in {line.label for line in lines}
        }
        branded = {
            is_ham: [line for line in lines if "{brand}" in line.text and (line.label == "ham") == is_ham]
            for is_ham in (True, False)
        }
        count = len(lines) // _LINES_PER_SECTION
        for number in range(count):
            builder = SectionBuilder(random, cast, fold)
            for line in lines[number::count]:
                builder.comment(line)
            for line in names[fold::folds][number::count]:
                builder.name(line)
            for thread in threads[fold::folds][number::count]:
                builder.thread(thread)
            builder.impersonator(random.choice(labelled[random.choice(["impersonation", "generic"])]))
            random.choice([builder.fan, builder.fan, builder.requested_link])()
            random.choice([builder.stolen_comment, builder.honest_repeats, builder.shared_link])()
            if random.random() < _FARM_SHARE:
                builder.farm(random.choices(labelled["generic"], k=12))
            else:
                builder.polite_praise(random.choices(labelled["generic"], k=random.randint(1, 3)))
            if random.random() < _FLOOD_SHARE and (mentions := branded[random.random() < 0.5]):
                builder.shared_brand(random.choices(mentions, k=random.randint(3, 9)))
            if random.random() < _BYSTANDERS_SHARE:
                builder.bystanders_of_farm()
            yield builder.section()


def _stock_lines(real: Sequence[LabelledSection]) -> list[str]:
    copies = Counter(
        member.comment.text for section in real for member in section.members if member.kind == "copy"
    )
    return [text for text, count in copies.items() if count >= _FARM_REPEATS]


def _cast(
    real: Sequence[LabelledSection],
    fold: int,
    lines: list[Line],
    names: list[Line],
    stock_lines: list[str],
    random: Random,
) -> Cast:
    members = [
        member
        for section in real
        if section.representative or section.source in ("dump", "money-recent-mined", "general-recent-mined")
        for member in section.members
        if member.fold == fold and member.comment.author and not member.comment.by_creator
        if section.representative or member.spam
    ]
    people = [member.comment for member in members if member.spam is False]
    bots = [
        str(member.comment.author)
        for member in members
        if member.spam and member.kind in ("copy", "gambling")
    ]
    # Written people, so that there are some even where the real data has no names.
    texts, authors = (
        [Slots(random, "you").fill(line.text) for line in each if line.label == "ham"][:300]
        for each in (lines, names)
    )
    written = [Comment(text=text, author=random.choice(authors)) for text in texts]
    return Cast(people or written, bots or authors, stock_lines or texts)
