"""The tagger's first stage: many reviews with weak labels."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from lab.reviews.corpus import Row
from lab.reviews.topics.samples import Sample, make_samples
from lab.reviews.topics.weak import from_aspects, from_cues, lone_cues
from winnow_model.reviews.network import Floats
from winnow_model.reviews.segments import outline
from winnow_model.reviews.sentiment.protocol import Scorer
from winnow_model.reviews.tokens import Tokeniser
from winnow_model.text.languages import LANGUAGES

REVIEWS = 75_000
CHARACTERS = 500


def weak_samples(rows: Sequence[Row], scorer: Scorer, tokeniser: Tokeniser) -> list[Sample]:
    usable = [row for row in rows if row.lang in LANGUAGES and row.source != "youtube"]
    tagged = [from_aspects(row) for row in usable if row.aspects] + lone_cues()
    chosen = _spread([row for row in usable if not row.aspects])
    passages = [tokeniser.passage(outline(row.text)) for row in chosen]
    tagged += map(from_cues, chosen, [passage.outline for passage in passages], scorer.predict(passages))
    return [sample for each in tagged for sample in make_samples(each, tokeniser)]


def _spread(rows: list[Row]) -> list[Row]:
    """The openings of some reviews, drawn so that large sources and languages do not drown small ones."""
    sizes = Counter((row.source, row.domain, row.lang) for row in rows)
    weights = np.array([sizes[row.source, row.domain, row.lang] ** -0.6 for row in rows])
    size, random = min(REVIEWS, len(rows)), np.random.default_rng(0)
    chosen = random.choice(len(rows), size, replace=False, p=weights / weights.sum())
    return [replace(rows[number], text=rows[number].text[:CHARACTERS]) for number in chosen]


def by_rarity(samples: Sequence[Sample]) -> Floats:
    """Weights that favour samples with rare topics, and with many labels for their length."""
    counts = Counter(target.label.topic for sample in samples for target in sample.targets)
    floor = 0.15 * max(counts.values()) ** -0.5
    worth = [sum(counts[target.label.topic] ** -0.5 for target in sample.targets) for sample in samples]
    return np.asarray((np.array(worth) + floor) / np.sqrt([len(sample.tokens) + 10 for sample in samples]))
