"""The gist of each item in a scan of reviews: as lines for a terminal, as JSON and as a page."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
from rich.cells import set_cell_size

from winnow_model.reports.page import counted, percent, shortened, write_page
from winnow_model.reports.review_details import ItemDetails
from winnow_model.scanning.reviews import Item
from winnow_model.schema import Sentiment, Summary, Topic

TONES: tuple[Sentiment, ...] = ("positive", "neutral", "negative")
TOPICS_PER_SIDE = 4
PRINTED_ITEMS, PRINTED_DISCOUNTS = 20, 3


@dataclass
class ItemReport:
    name: str | None
    summary: Summary
    copies: int
    details: ItemDetails | None

    @property
    def title(self) -> str:
        return self.name or "(no item)"

    @property
    def reviews(self) -> int:
        return sum(self.summary.counts.values())

    def leading(self, tone: str) -> list[Topic]:
        """The topics with the most praise, or the most complaints."""
        topics = [topic for topic in self.summary.topics if getattr(topic, tone)]
        return sorted(topics, key=lambda topic: -getattr(topic, tone))[:TOPICS_PER_SIDE]

    def lines(self) -> Iterator[str]:
        summary = self.summary
        yield _headline(Counter(summary.counts), summary.ratings_only)
        means = {"by the words": summary.stars, "as rated": summary.stars_given}
        if summary.discounted:
            means[f"without {summary.discounted:,} to discount"] = summary.stars_given_undiscounted
        if known := [f"{mean:.1f} {source}" for source, mean in means.items() if mean]:
            yield f"Stars: {', '.join(known)}"
        for topic in summary.topics:
            if topic in self.leading("positive") or topic in self.leading("negative"):
                yield f"  {_cell(topic.name, 20)} {topic.positive:>6,} praise  {topic.negative:>6,} complain"
        yield from (f"To discount: {each.text}" for each in summary.discounts[:PRINTED_DISCOUNTS])
        if rest := summary.discounts[PRINTED_DISCOUNTS:]:
            yield f"To discount: {counted(len(rest), 'more group')}"

    def table_row(self) -> str:
        positive, negative = (
            percent(self.summary.counts[tone] / self.reviews if self.reviews else None, 0)
            for tone in ("positive", "negative")
        )
        rated = f"{self.summary.stars_given:.1f}" if self.summary.stars_given else "–"
        complaint = "".join(f"{each.name} ({each.negative:,})" for each in self.leading("negative")[:1])
        return _table_row(self.title, f"{self.reviews:,}", rated, positive, negative, complaint)


@dataclass
class ReviewTally:
    """Only a page needs the reviews themselves, so without `keep_reviews` they are not held."""

    keep_reviews: bool = False
    _items: list[ItemReport] = field(default_factory=list)

    def add_item(self, item: Item) -> None:
        details = ItemDetails(item) if self.keep_reviews else None
        self._items.append(ItemReport(item.name, item.gist.summary(), len(item.gist.duplicates()), details))

    @property
    def items(self) -> list[ItemReport]:
        """The most reviewed first."""
        return sorted(self._items, key=lambda item: (-item.reviews, item.name or ""))

    def lines(self) -> Iterator[str]:
        items = self.items
        if len(items) == 1:
            yield from items[0].lines()
            return
        counts = sum((Counter(item.summary.counts) for item in items), Counter[Sentiment]())
        ratings_only = sum(item.summary.ratings_only for item in items)
        yield from (_headline(counts, ratings_only, f" of {len(items):,} items"), "")
        yield _table_row("item", "reviews", "rated", "positive", "negative", "main complaint")
        yield from (item.table_row() for item in items[:PRINTED_ITEMS])
        for item in items[:PRINTED_ITEMS]:
            yield from ("", shortened(item.title, 80), *(f"  {line}" for line in item.lines()))
        if rest := items[PRINTED_ITEMS:]:
            yield from ("", f"--summary and an HTML report also hold the other {len(rest):,}.")

    def summary_json(self) -> bytes:
        items = [{"item": item.name, **msgspec.structs.asdict(item.summary)} for item in self.items]
        return msgspec.json.encode({"items": items}) + b"\n"

    def write_report(self, path: Path, **context: object) -> None:
        write_page(path, "reviews.html", items=self.items, tones=TONES, **context)


def _headline(counts: Counter[Sentiment], ratings_only: int, scope: str = "") -> str:
    total = counts.total()
    shares = [f"{counts[tone]:,} {tone} ({percent(counts[tone] / total, 0)})" for tone in TONES if total]
    split = f": {', '.join(shares)}" if shares else ""
    ratings = f"; {counted(ratings_only, 'rating')} without text" if ratings_only else ""
    return f"{counted(total, 'review')}{scope}{split}{ratings}"


def _table_row(item: str, reviews: str, rated: str, positive: str, negative: str, complaint: str) -> str:
    return f"{_cell(item, 24)} {reviews:>8} {rated:>6} {positive:>9} {negative:>9}  {complaint}".rstrip()


def _cell(text: str, width: int) -> str:
    """Padded by what a terminal shows, where a Chinese character takes two places."""
    return set_cell_size(shortened(text, width), width)
