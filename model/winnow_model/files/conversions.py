"""The functions that layouts.toml may name. Each takes any JSON value, and gives None if it means nothing."""

import json
from collections.abc import Callable
from typing import Any

from winnow_model.files import markup, values


def _runs(message: Any) -> str:
    """YouTube's own pieces of text. An emoji's id is the emoji, unless a channel drew it."""
    runs = _get(message, "runs")
    pieces = []
    for run in runs if isinstance(runs, list) else []:
        emoji = _get(run, "emoji")
        pieces.append(
            _get(run, "text") or (not _get(emoji, "isCustomEmoji") and _get(emoji, "emojiId")) or " "
        )
    return "".join(map(str, pieces)) or str(_get(message, "simpleText") or "")


def _segments(cell: Any) -> str:
    """Takeout's text is JSON objects with commas between them, in older exports within one more object."""
    try:
        parts = json.loads(f"[{cell}]")
        segments = [segment for part in parts for segment in part.get("takeoutSegments", [part])]
        return "".join(segment.get("text", "") for segment in segments).encode(errors="replace").decode()
    except (ValueError, TypeError, AttributeError, RecursionError):
        return str(cell)  # Someone has already made it plain text.


def _owns_channel(comment: Any) -> bool | None:
    snippet = _get(comment, "snippet")
    owner = _get(comment, "channelId") or _get(snippet, "channelId")
    writer = _get(_get(snippet, "authorChannelId"), "value")
    return bool(writer == owner) if owner and writer else None


def _get(value: Any, key: str) -> Any:
    return value.get(key) if isinstance(value, dict) else None


CONVERSIONS: dict[str, Callable[[Any], Any]] = {
    "handle": lambda name: name if str(name).startswith("@") else None,
    "is_owner": lambda badge: str(badge).lower() == "owner" or None,
    "links": lambda text: markup.links_in(str(text)) or None,
    "opener": lambda reply: str(reply).partition(".")[0] if "." in str(reply) else None,
    "owns_channel": _owns_channel,
    "parent": lambda parent: None if parent == "root" else parent,
    "plain": lambda text: markup.without_html(str(text)),
    "runs": _runs,
    "segments": _segments,
    "stars": lambda word: values.NUMBER_WORDS.get(str(word).lower()),
}
