"""Dates in any usual spelling, turned into the ISO form that the model reads."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from typing import Any

from dateutil import parser

_DAY_AND_MONTH = re.compile(r"(\d\d?)([./-])(\d\d?)\2\d\d")
_NO_YEAR = datetime(4, 1, 1)
_LONGEST = 60


def is_day_first(cells: Iterable[Any]) -> bool | None:
    """Whether a column puts the day before the month, if any of its dates shows that."""
    for cell in cells:
        if found := _DAY_AND_MONTH.match(str(cell).strip()):
            if int(found[3]) > 12:
                return False
            if int(found[1]) > 12 or found[2] == ".":
                return True
    return None


def read_date(cell: Any, day_first: bool | None) -> str | float | None:
    """Unix seconds or an ISO date. What is no date, such as "2 days ago", gives None."""
    text = str(cell).strip()
    with suppress(ValueError):
        datetime.fromisoformat(text)
        if not text.isdigit() or len(text) == len("20240131"):
            return text
    if re.fullmatch(r"\d{1,15}(\.\d+)?", text):
        return float(text)
    numeric = _DAY_AND_MONTH.match(text)
    if numeric and day_first is None and int(numeric[1]) != int(numeric[3]) and is_day_first([text]) is None:
        raise ValueError(
            "could have the day or the month first (say which with --day-first or --month-first)"
        )
    try:
        moment = parser.parse(text[:_LONGEST], _NO_YEAR, dayfirst=bool(numeric and day_first), ignoretz=True)
    except (ValueError, ArithmeticError):
        return None
    return None if moment.year == _NO_YEAR.year else moment.isoformat()
