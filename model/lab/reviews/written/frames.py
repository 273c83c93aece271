"""Every topic's nouns in sentences that praise, complain or do neither, in each language."""

import tomllib
from collections.abc import Iterator
from itertools import product
from random import Random

from lab.reviews.topics.cues import words_of
from lab.reviews.topics.labels import COMPLAINT, MERE_MENTION, PRAISE, Label, TaggedText
from lab.reviews.written import HERE
from winnow_model.reviews.topics.names import DISH, OTHER
from winnow_model.text.languages import LANGUAGES

SIDES = {"praise": PRAISE, "complaint": COMPLAINT, "neither": MERE_MENTION}
ENGLISH_REPEATS = 4


def framed_nouns() -> Iterator[TaggedText]:
    draw = Random(0)
    for code, frames in tomllib.loads((HERE / "frames.toml").read_text(encoding="utf-8")).items():
        for item, frame in product(frames.get("items", []), frames["praise"] + frames["complaint"]):
            yield TaggedText(frame.format(item), [])
        nouns = LANGUAGES[code].topics | {topic: words_of(code).get(topic, []) for topic in (DISH, OTHER)}
        pairs = [(topic, noun) for topic, own in nouns.items() for noun in own]
        for topic, noun in pairs * (ENGLISH_REPEATS if code == "en" else 1):
            for name, sides in SIDES.items():
                before, after = draw.choice(frames[name]).split("{}")
                label = Label(len(before), len(before) + len(noun), topic, sides)
                yield TaggedText(before + noun + after, [label])
