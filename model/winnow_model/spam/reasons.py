"""Put into words the signals that drove a verdict."""

from winnow_model.schema import KINDS, Kind, Reason
from winnow_model.spam.section import Section

TEXTS = {
    "wording": "Worded like {kind}",
    "stock_line": "Reads like a stock line that bots post under any video",
    "known_script": "Bots have posted these same words under other videos",
    "run": "Stands in a run of comments that look mass-produced",
    "phone": "Gives a phone number",
    "messenger": "Sends readers to a messaging app",
    "link": "Links away from the video",
    "wallet_phrase": "Shows a wallet's recovery phrase as bait",
    "disguise": "Disguises its letters or digits",
    "name_lure": "Name reads like an advert or a lure",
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

_MOST_REASONS = 3
_MINOR_SHARE = 0.25  # A reason that weighs less than this beside the main one is not worth reading.


def explain(weights: dict[str, float], section: Section, row: int) -> tuple[Kind, list[Reason]]:
    """`weights` holds how much each reason raised the comment's score. The strongest comes first."""
    main, *rest = sorted(weights, key=weights.__getitem__, reverse=True)[:_MOST_REASONS]
    codes = [main, *(code for code in rest if weights[code] > _MINOR_SHARE * weights[main])]
    by_text, by_name = (KINDS[section.columns[column][row]] for column in ("kind_by_text", "kind_by_name"))
    if section.columns["creator_in_name"][row]:
        by_name = "impersonation"
    original = section.comments[section.originals.get(row, row)].author or "someone else"
    details = {"kind": _KIND_NAMES[by_text], "original": original[:60]}
    return _kind(codes, by_text, by_name), [Reason(code, TEXTS[code].format_map(details)) for code in codes]


def _kind(codes: list[str], by_text: Kind, by_name: Kind) -> Kind:
    """The kind follows the evidence: the first reason that points to one settles it."""
    if "imitates_creator" in codes:
        return "impersonation"
    kinds: dict[str, Kind] = {
        "wording": by_text,
        "name_lure": by_name,
        "copy": by_name if "name_lure" in codes else "copy",
        "name_contact": by_name if by_name == "impersonation" else "scam",
        "chain": "scam",
        "wallet_phrase": "scam",
    }
    return next((kinds[code] for code in codes if code in kinds), by_text)
