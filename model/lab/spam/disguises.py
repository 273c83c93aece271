"""Dress plain text and names the way spammers, and now and then real people, do."""

import re
import string
from collections.abc import Callable
from random import Random

from winnow_model.text.lookalikes import LOOKALIKES
from winnow_model.training.spam.handles import default_suffix

_ALPHABET = string.ascii_uppercase + string.ascii_lowercase + string.digits


def _font(capitals: int, small: int, digits: int) -> dict[int, int]:
    styled = [*range(capitals, capitals + 26), *range(small, small + 26), *range(digits, digits + 10)]
    return dict(zip(map(ord, _ALPHABET), styled, strict=True))


_SMALL_CAPITALS, _RAISED = "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘqʀꜱᴛᴜᴠᴡxʏᴢ", "ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖqʳˢᵗᵘᵛʷˣʸᶻ"
_FONTS = [
    _font(0x1D400, 0x1D41A, 0x1D7CE),
    _font(0xFF21, 0xFF41, 0xFF10),
    str.maketrans(_ALPHABET, _SMALL_CAPITALS * 2 + "⓪①②③④⑤⑥⑦⑧⑨"),
    str.maketrans(_ALPHABET, _RAISED * 2 + "⁰¹²³⁴⁵⁶⁷⁸⁹"),
]
_CYRILLIC = {latin: other for other, latin in reversed(LOOKALIKES.items())}
_TWISTS = [
    ("l", "I"),
    ("i", "l"),
    ("o", "0"),
    ("e", "é"),
    ("a", "а"),
    ("e", "е"),
    ("m", "rn"),
    ("s", "ss"),
    ("e", "3"),
]
_TELLING = re.compile(
    r"(?i)whatsapp|telegram|instagram|\+?\d[\d ()-]{8,}\d|\b[a-z]+(?:\d\d+|4d)\b|\w+\.\w{2,6}\b"
)


def styled(text: str, random: Random) -> str:
    return text.translate(random.choice(_FONTS))


def disguised(text: str, random: Random) -> str:
    """Hide the words that a filter would look for, or else the whole text."""
    separator = random.choice([" ", ".", "-", "~", "*", "\u200b"])
    hide: Callable[[str], str] = random.choice(
        [
            lambda part: styled(part, random),
            lambda part: separator.join(part),
            lambda part: "".join(_CYRILLIC.get(c.lower(), c) if random.random() < 0.3 else c for c in part),
        ]
    )
    if _TELLING.search(text):
        return _TELLING.sub(lambda match: hide(match[0]), text)
    return hide(text) if len(text) < 60 else text


def imitation(handle: str, random: Random) -> str:
    """A handle that passes for the given one at a glance."""
    twists = [(old, new) for old, new in _TWISTS if old in handle]
    if twists and random.random() < 0.5:
        return handle.replace(*random.choice(twists), 1) + random.choice(["", "", default_suffix(random)])
    return handle + random.choice([default_suffix(random), "_", ".", "-", "1", "_official", handle[-1]])
