"""The second stage: a transformer reads the few comments that the first stage is in doubt about."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from winnow_model.spam.combiner import Combiner, Floats
from winnow_model.spam.encoder import HEADS, Encoder
from winnow_model.spam.measure import measure_section
from winnow_model.spam.section import Section

Bounds = tuple[float, float]


@dataclass
class SecondStage:
    encoder: Encoder
    combiner: Combiner
    doubt: Bounds  # The first stage's margins between which this stage decides.


def encode_doubtful(
    section: Section, first_margins: Floats, doubt: Bounds, encoder: Encoder
) -> NDArray[np.bool_]:
    """Add the encoder's signals to the section, and say which comments it has read."""
    doubtful = (first_margins > doubt[0]) & (first_margins < doubt[1]) & ~section.by_creator
    rows = np.flatnonzero(doubtful)
    if not len(rows):
        return doubtful
    scores = encoder.score([section.texts[row] for row in rows.tolist()])
    for head, column in zip(HEADS, scores.T, strict=True):
        section.columns[f"encoder_{head}"] = np.zeros(len(first_margins))
        section.columns[f"encoder_{head}"][rows] = column
        # What a comment says of its thread, author and neighbours now rests on both opinions.
        section.columns[head][rows] = (section.columns[head][rows] + column) / 2
    measure_section(section)
    return doubtful
