"""Put into words the signals that drove a verdict."""

import numpy as np
from numpy.typing import NDArray

from winnow_model.schema import Kind, Reason
from winnow_model.spam.signals import SIGNALS

TEXTS = {
    "wording": "Worded like {kind}",
    "stock_line": "Reads like a stock line that bots post under any video",
    "phone": "Gives a phone number",
    "messenger": "Sends readers to a messaging app",
    "link": "Links away from the video",
    "wallet_phrase": "Shows a wallet's recovery phrase as bait",
    "disguise": "Disguises its letters or digits",
    "name_lure": "Name is itself an advert or a lure",
    "name_contact": "Name holds contact details",
    "name_disguise": "Name is written in disguised letters",
    "name_pattern": "Name follows a pattern common among bots",
    "imitates_creator": "Name imitates the channel's",
    "copy": "Copies a comment by {original}",
    "script": "Nearly the same text stands elsewhere in these comments",
    "repeats": "The same account posts this again and again",
    "author": "The same account posts other spam here",
    "burst": "Plugs the same name as other suspicious comments here",
    "chain": "Part of a thread that reads like a staged recommendation",
}

_KIND_NAMES: dict[Kind, str] = {
    "scam": "known scams",
    "impersonation": "messages from fake creators",
    "promotion": "an advert or a plug",
    "adult": "posts by sex bots",
    "gambling": "a betting advert",
    "copy": "lines that bots repeat",
    "bait": "bait for clicks or subscribers",
}

_CODES = list(TEXTS)
GROUPS = np.array([[signal.reason == code for signal in SIGNALS.values()] for code in _CODES])
_MOST_REASONS = 3
_MINOR_SHARE = 0.2  # A reason that weighs less than this beside the main one is not worth reading.


def driving_codes(weights: NDArray[np.float32]) -> list[list[str]]:
    """For each comment the one to three reasons that raised its score most, the strongest first."""
    ranks = np.argsort(-weights, axis=1)[:, :_MOST_REASONS].tolist()
    return [
        [_CODES[main], *(_CODES[rank] for rank in rest if weight[rank] > _MINOR_SHARE * weight[main])]
        for (main, *rest), weight in zip(ranks, weights.tolist(), strict=True)
    ]


def choose_kind(codes: list[str], by_text: Kind, by_name: Kind) -> Kind:
    """The kind follows the evidence: the first reason that points to one settles it."""
    if "imitates_creator" in codes:
        return "impersonation"
    kinds: dict[str, Kind] = {
        "wording": by_text,
        "name_lure": by_name,
        "copy": by_name if "name_lure" in codes else "copy",
        **dict.fromkeys(("name_contact", "chain", "wallet_phrase"), "scam"),
    }
    return next((kinds[code] for code in codes if code in kinds), by_text)


def explain(codes: list[str], kind_by_text: Kind, original_author: str | None) -> list[Reason]:
    details = {"kind": _KIND_NAMES[kind_by_text], "original": (original_author or "someone else")[:60]}
    return [Reason(code, TEXTS[code].format_map(details)) for code in codes]
