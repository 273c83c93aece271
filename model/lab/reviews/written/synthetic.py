"""Reviews put together from written parts, whose verdict depends on how the parts combine."""

import re
import tomllib
from collections.abc import Iterator
from itertools import product
from random import Random

from lab.reviews.corpus import Row, group
from lab.reviews.written import HERE, written_rows
from winnow_model.reviews.sentiment.emoji import EMOJI
from winnow_model.schema import Sentiment

SOURCE = "synthetic"
ROWS_PER_PATTERN = 20
FORMS, LONG_REVIEWS = 120, 150
TABLE = tomllib.loads((HERE / "patterns.toml").read_text(encoding="utf-8"))
STUBS = (
    "",
    "",
    "This one",
    "The food",
    "It came today",
    "The new version",
    "El hotel",
    "Das Teil",
    "Reçu hier",
)


def synthetic_rows() -> list[Row]:
    draw = Random(0)
    makers = (_emoji, _patterns, _questions, _forms, _long_reviews)
    return [Row(text, label, lang="en", source=SOURCE) for make in makers for text, label in make(draw)]


def _emoji(draw: Random) -> Iterator[tuple[str, Sentiment]]:
    """Alone or repeated, after words that hold no opinion of their own."""
    for label, choice in EMOJI.items():
        for emoji, stub in product(choice, draw.sample(STUBS, 4)):
            yield f"{stub} {emoji * draw.choice((1, 1, 2, 3, 9))}".strip(), label


def _patterns(draw: Random) -> Iterator[tuple[str, Sentiment]]:
    for label, patterns in TABLE["patterns"].items():
        for pattern in patterns * ROWS_PER_PATTERN:
            yield re.sub(r"\{(\w+)\}", lambda slot: draw.choice(TABLE["parts"][slot[1]]), pattern), label


def _questions(draw: Random) -> Iterator[tuple[str, Sentiment]]:
    for good, bad, yes, no in TABLE["questions"].values():
        for question, answer in product(good + bad, yes + no):
            yield f"{question} {answer}", "positive" if (question in good) == (answer in yes) else "negative"


def _forms(draw: Random) -> Iterator[tuple[str, Sentiment]]:
    """Only ticked options, since the others never reach a model."""
    for _ in range(FORMS):
        label, ranks = draw.choice([("positive", (0, 0, 1, 1, 2)), ("negative", (2, 3, 3, 4, 4))])
        frame, tick = (
            draw.choice(("---{{ {} }}---", "{}:", "~ {} ~", "=== {} ===")),
            draw.choice(("☑", "[x]", "✅")),
        )
        headings = draw.sample(list(TABLE["form"]), draw.randint(3, 6))
        lines = [
            f"{frame.format(each)}\n{tick} {TABLE['form'][each][draw.choice(ranks)]}" for each in headings
        ]
        yield "\n".join(lines), label  # type: ignore[misc]


def _long_reviews(draw: Random) -> Iterator[tuple[str, Sentiment]]:
    """One verdict somewhere among plain facts."""
    short = [row for row in written_rows() if row.lang == "en" and len(row.text) < 80 and row.text[-1] == "."]
    by_label = group(short, lambda row: row.label or "")
    for _ in range(LONG_REVIEWS):
        label: Sentiment = draw.choice(("positive", "negative"))
        parts = [row for row in draw.sample(by_label["neutral"], 12) if len(row.text) > 30]
        parts.insert(draw.randint(0, len(parts)), draw.choice(by_label[label]))
        yield " ".join(row.text for row in parts), label
