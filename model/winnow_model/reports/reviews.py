"""The gist of a scan of reviews: the sentiment split, the stars and the topics."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import get_args

from winnow_model.files import ReviewRow
from winnow_model.reports.page import counted, percent, write_page
from winnow_model.reviews.ratings import stars_given
from winnow_model.reviews.topics.ranking import MOST_TOPICS
from winnow_model.schema import Quote, ReviewResult, Sentiment, Summary

_MOST_MISMATCHES = 20


@dataclass
class TopicTally:
    name: str
    positive: int = 0
    negative: int = 0
    positive_quote: Quote | None = None
    negative_quote: Quote | None = None


@dataclass
class ReviewTally:
    counts: Counter[str] = field(default_factory=Counter)
    stars: Counter[float] = field(default_factory=Counter)
    stars_given: Counter[float] = field(default_factory=Counter)
    duplicates: int = 0
    mismatch_count: int = 0
    mismatches: list[tuple[ReviewRow, ReviewResult]] = field(default_factory=list)
    _topics: dict[str, TopicTally] = field(default_factory=dict)

    def add(self, row: ReviewRow, result: ReviewResult) -> None:
        self.counts[result.sentiment] += 1
        if result.sentences or result.polarity:
            self.stars[result.stars] += 1
        if (given := stars_given(row.review)) is not None:
            self.stars_given[given] += 1
        self.duplicates += result.duplicate_of is not None
        self.mismatch_count += result.mismatch
        if result.mismatch and len(self.mismatches) < _MOST_MISMATCHES:
            self.mismatches.append((row, result))

    def add_topics(self, summary: Summary) -> None:
        """Topics are found in each window, and summed by name."""
        for topic in summary.topics:
            tally = self._topics.setdefault(topic.name, TopicTally(topic.name))
            tally.positive += topic.positive
            tally.negative += topic.negative
            tally.positive_quote = tally.positive_quote or topic.positive_quote
            tally.negative_quote = tally.negative_quote or topic.negative_quote

    @property
    def topics(self) -> list[TopicTally]:
        return sorted(self._topics.values(), key=lambda topic: -topic.positive - topic.negative)[:MOST_TOPICS]

    @property
    def split(self) -> dict[str, int]:
        return {sentiment: self.counts[sentiment] for sentiment in reversed(get_args(Sentiment))}

    def headline(self) -> str:
        total = self.counts.total()
        shares = (f"{count:,} {name} ({percent(count / total, 0)})" for name, count in self.split.items())
        return f"{counted(total, 'review')}: {', '.join(shares)}"

    def lines(self) -> list[str]:
        means = [f"{mean:.1f} {source}" for source, mean in self.mean_stars().items()]
        topics = [
            f"  {topic.name:<20} {topic.positive:>6,} praise  {topic.negative:>6,} complain"
            for topic in self.topics[:6]
        ]
        return [self.headline(), *([f"Stars: {', '.join(means)}"] if means else []), *topics]

    def mean_stars(self) -> dict[str, float]:
        sources = {"by the words": self.stars, "as rated": self.stars_given}
        return {
            source: sum(stars * count for stars, count in counts.items()) / counts.total()
            for source, counts in sources.items()
            if counts
        }

    def write_report(self, path: Path, **context: object) -> None:
        write_page(path, "reviews.html", tally=self, **context)
