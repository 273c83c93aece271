"""Model-written examples of what the public data lacks: sarcasm, idiom, emoji, facts, some languages."""

import random
import re
import tomllib
from pathlib import Path

from lab.reviews.corpus import Row
from winnow_model.schema import Sentiment

SOURCE = "written"
ROWS_PER_PATTERN = 30
EMOJI: dict[Sentiment, str] = {
    "negative": "👎😡😠🤬🤮🤢💩😞😒😤😖😩😢💔🙄😑🗑🤦😴☹🙁❌",
    "positive": "👍😍🥰❤💕💖😊😀😁😃🤩👏🙌👌💯🔥🎉😋😘✨🙂💪",
}
STUBS = (
    "",
    "",
    "",
    "This one",
    "The food",
    "My order",
    "The new version",
    "This film",
    "El hotel",
    "Das Teil",
)


def written_rows() -> list[Row]:
    rows = []
    for path in sorted((Path(__file__).parent / "written").glob("*.toml")):
        for label, lines in tomllib.loads(path.read_text(encoding="utf-8")).items():
            rows += [Row(text, label, lang=path.stem, source=SOURCE) for text in lines.splitlines()]  # type: ignore[arg-type]
    return rows + _emoji_rows() + _pattern_rows()


def _emoji_rows() -> list[Row]:
    """Each emoji alone, repeated, and after words that hold no opinion of their own."""
    draw = random.Random(0)
    return [
        Row(f"{stub} {emoji * draw.randint(1, 3)}".strip(), label, source=SOURCE)
        for label, choice in EMOJI.items()
        for emoji in choice
        for stub in draw.sample(STUBS, 4)
    ]


def _pattern_rows() -> list[Row]:
    """Sentences whose verdict depends on how their parts combine: contrast, comparison, hope, sarcasm."""
    draw = random.Random(0)
    table = tomllib.loads((Path(__file__).parent / "patterns.toml").read_text(encoding="utf-8"))

    def fill(pattern: str) -> str:
        return re.sub(r"\{(\w+)\}", lambda slot: draw.choice(table["parts"][slot[1]]), pattern)

    return [
        Row(fill(pattern), label, lang="en", source=SOURCE)
        for label, patterns in table["patterns"].items()
        for pattern in patterns * ROWS_PER_PATTERN
    ]
