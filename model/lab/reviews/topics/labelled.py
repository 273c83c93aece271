"""Real reviews of the training files whose opinions a language model labelled, sentence by sentence.

A line of `labelled.tsv` is the digest of a review's text, then a field for each opinion. `4-9 price+` says
that characters 4 to 9 praise the price; `0~40 size-` that some word in the first 40 complains of the size.
"""

import hashlib
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from lab.reviews.corpus import Row
from lab.reviews.topics.labels import PRAISE, SIGNS, Label, TaggedText
from winnow_model.reviews.segments import outline
from winnow_model.schema import Sentiment

PATH = Path(__file__).with_name("labelled.tsv")
FIELD = re.compile(r"(\d+)([-~])(\d+) (\w+)([+-])")
TUNING_EVERY = 8


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def is_for_tuning(text: str) -> bool:
    return int(digest(text), 16) % TUNING_EVERY == 0


def labelled_reviews(rows: Iterable[Row], path: Path = PATH) -> list[tuple[Row, TaggedText]]:
    fields = {line[:12]: FIELD.findall(line[12:]) for line in path.read_text().splitlines()}
    return [
        (row, TaggedText(row.text, [_label(*field) for field in own]))
        for row in rows
        if (own := fields.get(digest(row.text))) is not None
    ]


def _label(start: str, mark: str, end: str, topic: str, sign: str) -> Label:
    return Label(int(start), int(end), topic, SIGNS[sign], exact=mark == "-")


def sentence_rows(labelled: Iterable[tuple[Row, TaggedText]]) -> Iterator[Row]:
    """The sentences whose opinions are all on one side, for the sentiment model. Many only imply it."""
    for row, tagged in labelled:
        for start, end in outline(row.text).sentences:
            sides = {label.sides for label in tagged.labels if start <= label.start < end}
            if len(sides) == 1:
                label: Sentiment = "positive" if PRAISE in sides else "negative"
                yield Row(row.text[start:end], label, lang=row.lang, source="labelled")
