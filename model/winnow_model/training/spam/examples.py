"""Labelled comment sections, and how they are dealt into folds."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from winnow_model.schema import Comment, Kind, Video
from winnow_model.spam.threads import find_threads

FOLDS = 5


@dataclass(slots=True)
class Example:
    """`spam` is None for a comment that is only context."""

    comment: Comment
    spam: bool | None
    kind: Kind | None = None
    bland: bool = False  # Spam whose words alone are harmless.
    borrowed: bool = False  # Those harmless words are a real person's, and no stock line.
    lure: bool = False  # The author's name is itself an advert.
    weight: float = 1.0


@dataclass
class Section:
    """Comments that are judged together. Sections of one video always share a fold."""

    examples: list[Example]
    video: Video
    source: str = ""
    typical: bool = True  # Its real comments are a fair sample of a page, so they may set the thresholds.
    written: bool = False  # Model-written: it teaches, and is never scored.
    fold: int = 0

    @property
    def comments(self) -> list[Comment]:
        return [example.comment for example in self.examples]

    def windows(self, size: int) -> Iterator["Section"]:
        """Runs of whole threads, each of about `size` comments."""
        threads = defaultdict(list)
        for thread, example in zip(find_threads(self.comments).tolist(), self.examples, strict=True):
            threads[thread].append(example)
        window: list[Example] = []
        for examples in threads.values():
            window += examples
            if len(window) >= size:
                yield replace(self, examples=window)
                window = []
        if window:
            yield replace(self, examples=window)


def deal_folds(sections: Sequence[Section]) -> list[Section]:
    """Keep each video in one fold, and spread each source's spam, and its ham, as evenly as that allows."""
    videos = defaultdict(list)
    for position, section in enumerate(sections):
        videos[section.video.id or position].append(replace(section))
    groups = list(videos.values())
    if len(groups) < FOLDS:  # Too few videos to leave any out, so runs of threads stand in for them.
        size = sum(len(section.examples) for section in sections) // (4 * FOLDS) + 1
        groups = [[window] for section in sections for window in section.windows(size)]

    def bulk(parts: list[Section]) -> float:
        return sum(1 if example.spam else 0.01 for part in parts for example in part.examples)

    filled: dict[tuple[str, bool], Counter[int]] = defaultdict(Counter)
    overall: Counter[int] = Counter()
    for parts in sorted(groups, key=bulk, reverse=True):
        has_spam = any(example.spam for part in parts for example in part.examples)
        of_source = filled[parts[0].source, has_spam]
        fold = min(range(FOLDS), key=lambda fold: (of_source[fold], overall[fold]))
        for tally in of_source, overall:
            tally[fold] += round(100 * bulk(parts))
        for part in parts:
            part.fold = fold
    return [part for parts in groups for part in parts]
