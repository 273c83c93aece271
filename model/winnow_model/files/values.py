"""Cells as people type them, turned into values. Each function raises ValueError with the reason."""

import re
import unicodedata
from collections.abc import Callable
from typing import Any

from winnow_model.schema import MAX_CHARACTERS, Id

BLANKS = {"", "-", "na", "n/a", "#n/a", "nan", "null", "none", "\\n"}

NUMBER_WORDS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}

_TRUE = {"true", "yes", "y", "t", "1", "1.0", "x", "wahr", "vrai", "verdadero", "verdadeiro", "ja"}
_FALSE = {"false", "no", "n", "f", "0", "0.0", "falsch", "faux", "falso", "nein"}
_MULTIPLES = {
    "k": 1e3,
    "mil": 1e3,
    "rb": 1e3,
    "тыс": 1e3,
    "천": 1e3,
    "万": 1e4,
    "만": 1e4,
    "m": 1e6,
    "mio": 1e6,
}

_LONGEST_NUMBER = 30
_NUMBER = r"\d{1,15}(?:[.,]\d{1,20})?(?:e[+-]?\d\d?)?"
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:[.,'’]\d{2,3}){0,4}[.,'’]\d{3}(?=([.,]00?)?$)")
_COUNT = re.compile(rf"([+-]?{_NUMBER})({'|'.join(_MULTIPLES)})?\.?(?:likes?)?")
_RATING = re.compile(rf"({_NUMBER})(?:(?:/|outof|of|von|sur|de)({_NUMBER}))?(?:[^\W\d]+|[★⭐])?")
_VIDEO_URL = re.compile(r"(?:[?&]v=|youtu\.be/|/shorts/|/live/)([\w-]{11})")


def words(cell: Any) -> str:
    if isinstance(cell, list | dict):
        raise ValueError("is not text")
    return str(cell)


def name(cell: Any) -> str | None:
    """Rows are grouped by names, so an accent must be stored in one way."""
    return unicodedata.normalize("NFC", words(cell).strip()) or None


def identifier(cell: Any) -> Id | None:
    """A table with gaps in a column of whole numbers is often saved with ".0" after each."""
    if type(cell) is int:
        return cell
    text = words(cell).strip()
    return text[:-2] if text.endswith(".0") and text[:-2].isdigit() else text


def parent(cell: Any) -> Id | None:
    return None if cell == "root" else identifier(cell)


def video(cell: Any) -> Id | None:
    found = _VIDEO_URL.search(words(cell))
    return found[1] if found else identifier(cell)


def links(cell: Any) -> list[str]:
    if isinstance(cell, list):
        return [words(link)[:MAX_CHARACTERS] for link in cell]
    return re.findall(r"""[^\s,"'\[\]]+""", words(cell))


def truth(cell: Any) -> bool:
    word = str(cell).strip().casefold()
    if word not in _TRUE and word not in _FALSE:
        raise ValueError("is neither true nor false")
    return word in _TRUE


def count(cell: Any) -> float:
    """A count is whole, so "1.234" is a thousand and more, while "1,2K" has a decimal comma."""
    if type(cell) in (int, float) and abs(cell) < 1e15:
        return float(cell)
    text = _squeezed(cell)
    if grouped := _GROUPED.match(text):
        return float(re.sub(r"\D", "", grouped[0]))
    if found := _COUNT.fullmatch(text):
        return float(round(_decimal(found[1]) * _MULTIPLES.get(found[2], 1)))
    raise ValueError("is not a number")


def rating(cell: Any) -> tuple[float, float | None]:
    """The rating, and the top of its scale where the cell says so: "4,5", "8/10", "★★★☆☆"."""
    text = _squeezed(cell).replace("\ufe0f", "")
    if text and set(text) <= set("★⭐☆"):
        return len(text.replace("☆", "")), len(text) if "☆" in text else None
    if stars := NUMBER_WORDS.get(text.removesuffix("stars").removesuffix("star")):
        return stars, None
    if found := _RATING.fullmatch(text):
        return _decimal(found[1]), _decimal(found[2]) if found[2] else None
    raise ValueError("is not a rating")


def number(cell: Any) -> None:
    """Passes "1.2K", "4/5", "12 comments" and "★★★☆☆", but no sentence."""
    if len(str(cell)) > _LONGEST_NUMBER or (len(str(cell).split()) > 2 and not parses(cell, count)):
        raise ValueError("is more than a number")
    if not parses(cell, count):
        rating(cell)


def reply_count(cell: Any) -> int | None:
    """A column of "replies" may hold anything, and none of it is worth a warning."""
    if isinstance(cell, list):
        return len(cell)
    return int(count(cell)) if parses(cell, count) else None


def scale(cell: Any) -> float:
    return rating(cell)[0]


def label(cell: Any) -> str:
    return str(identifier(cell)).casefold()


PARSERS: dict[str, Callable[[Any], Any]] = {
    **dict.fromkeys(("text", "title", "video_title"), words),
    **dict.fromkeys(("author", "creator", "creator_name", "item"), name),
    **dict.fromkeys(("label", "kind"), label),
    "id": identifier,
    "parent_id": parent,
    "video": video,
    "links": links,
    "by_creator": truth,
    "likes": count,
    "reply_count": reply_count,
    "rating": rating,
    "rating_max": scale,
}


def parses(cell: Any, parse: Callable[[Any], Any]) -> bool:
    try:
        parse(cell)
    except ValueError:
        return False
    return True


def _squeezed(cell: Any) -> str:
    return "".join(unicodedata.normalize("NFKC", str(cell)).casefold().split())


def _decimal(text: str) -> float:
    return float(text.replace(",", "."))
