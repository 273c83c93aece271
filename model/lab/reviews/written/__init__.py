"""Model-written examples of what the public data lacks. They are never used to measure anything.

A file is named for its language. Each line starts with its sentiment: `+`, `0` or `-`. In `opinions/`, every
opinion on a topic is marked too, as in `It {durability- died} in May`.
"""

import re
from pathlib import Path

from lab.reviews.corpus import Row
from lab.reviews.topics.labels import SIGNS, Label, TaggedText
from winnow_model.schema import Sentiment

HERE = Path(__file__).parent
SOURCE = "written"
SENTIMENTS: dict[str, Sentiment] = {"+": "positive", "0": "neutral", "-": "negative"}
MARK = re.compile(r"\{(\w+)([+-]) ([^}]+)\}")


def written_rows() -> list[Row]:
    return [
        Row(parse_marks(text).text, SENTIMENTS[sign], lang=language, source=SOURCE)
        for language, sign, text in _lines("*/*.txt")
    ]


def written_opinions() -> list[TaggedText]:
    return [parse_marks(text) for _, _, text in _lines("opinions/*.txt")]


def parse_marks(text: str) -> TaggedText:
    labels = []
    while mark := MARK.search(text):
        topic, sign, words = mark.groups()
        labels.append(Label(mark.start(), mark.start() + len(words), topic, SIGNS[sign]))
        text = text[: mark.start()] + words + text[mark.end() :]
    return TaggedText(text, labels)


def _lines(pattern: str) -> list[tuple[str, str, str]]:
    return [
        (path.name[:2], line[0], line[2:])
        for path in sorted(HERE.glob(pattern))
        for line in path.read_text(encoding="utf-8").splitlines()
    ]
