"""Dates in any usual spelling, turned into the ISO form that the model reads."""

import re
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from dateutil import parser

_DAY_AND_MONTH = re.compile(r"(\d\d?)([./-])(\d\d?)\2\d\d")
_NO_YEAR = datetime(4, 1, 1)
_LONGEST = 60
# A spreadsheet counts days, and reached this number on the first day of 1970.
_SHEET_EPOCH = 25_569
_SHEET_DAYS = range(36_000, 80_000)
_LATEST_SECONDS = 1e11  # A larger number counts milliseconds or microseconds.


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
    if _is_iso(text):
        return text
    if re.fullmatch(r"\d{1,16}(\.\d+)?", text):
        number = float(text)
        while number > _LATEST_SECONDS:
            number /= 1000
        return (number - _SHEET_EPOCH) * 86_400 if int(number) in _SHEET_DAYS else number
    try:
        order = _day_comes_first(text, day_first)
        moment = parser.parse(text[:_LONGEST], default=_NO_YEAR, dayfirst=order, ignoretz=True)
    except (parser.ParserError, ArithmeticError):
        return None
    return None if moment.year == _NO_YEAR.year else moment.isoformat()


def _is_iso(text: str) -> bool:
    try:
        datetime.fromisoformat(text)
    except ValueError:
        return False
    return not text.isdigit() or len(text) == len("20240131")


def _day_comes_first(text: str, day_first: bool | None) -> bool:
    numbers = _DAY_AND_MONTH.match(text)
    if not numbers or int(numbers[1]) == int(numbers[3]):
        return False
    order = is_day_first([text]) if day_first is None else day_first
    if order is None:
        raise ValueError(
            "could have the day or the month first (say which with --day-first or --month-first)"
        )
    return order
