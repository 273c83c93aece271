"""Farms post in runs, so a stock line is judged by the comments that came just before and after it."""

import numpy as np

from winnow_model.spam.section import Section
from winnow_model.spam.signals.signal import Columns, Signal

_REACHES = {"next_door": 3, "nearby": 20}  # Comments on each side.
_TRAITS = ("generic", "known_lines")
_BY_CHANCE = 1  # One such neighbour makes no run.
_STOCK_WORDING = (-5, -1)  # Log-odds of generic praise, from nothing like it to enough.

SIGNALS = {f"{trait}_{reach}": Signal("run") for reach in _REACHES for trait in _TRAITS}


def measure(section: Section) -> Columns:
    """Each trait's mean over the neighbours. A reply has none: its thread speaks for it."""
    columns = section.columns
    rows = section.order[~section.is_reply[section.order]]
    known = columns["known_script"] | columns["known_stock_line"]
    traits = np.array([section.chances("generic_praise"), known])[:, rows]
    sums = np.zeros((len(_TRAITS), len(rows) + 1))
    traits.cumsum(axis=1, out=sums[:, 1:])
    places = np.arange(len(rows))
    means = np.zeros((len(_REACHES), len(_TRAITS), len(section.comments)))
    for of_reach, reach in zip(means, _REACHES.values(), strict=True):
        starts, ends = np.maximum(places - reach, 0), np.minimum(places + reach + 1, len(rows))
        others = np.maximum(sums[:, ends] - sums[:, starts] - traits - _BY_CHANCE, 0)
        # A short section counts as if ordinary comments filled it up.
        of_reach[:, rows] = others / np.maximum(ends - starts - 1, reach)
    # A real person may post in the middle of a run, so it counts only against words that could be a farm's.
    means *= np.maximum(known, np.interp(columns["generic_praise"], _STOCK_WORDING, (0, 1)))
    return dict(zip(SIGNALS, means.reshape(len(SIGNALS), -1), strict=True))
