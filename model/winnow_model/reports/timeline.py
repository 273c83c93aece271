"""Share dated reviews out over days, weeks, months, quarters or years."""

from collections.abc import Callable, Iterable, Mapping
from datetime import date
from typing import NamedTuple

MOST_PERIODS = 26


class Unit(NamedTuple):
    """`number` counts these periods through the calendar, and `label` names the one with a number."""

    name: str
    number: Callable[[date], int]
    label: Callable[[int], str]


def _day(ordinal: int) -> str:
    day = date.fromordinal(ordinal)
    return f"{day.day} {day:%b %Y}"


UNITS = [
    Unit("day", date.toordinal, _day),
    Unit("week", lambda day: (day.toordinal() - 1) // 7, lambda week: _day(7 * week + 1)),
    Unit(
        "month",
        lambda day: 12 * day.year + day.month - 1,
        lambda month: f"{date(month // 12, month % 12 + 1, 1):%b %Y}",
    ),
    Unit(
        "quarter",
        lambda day: 4 * day.year + (day.month - 1) // 3,
        lambda quarter: f"Q{quarter % 4 + 1} {quarter // 4}",
    ),
    Unit("year", lambda day: day.year, str),
]


class Timeline:
    """Periods without a gap from the first of the `days` to the last, in the finest unit that fits."""

    def __init__(self, days: Mapping[int, date]) -> None:
        first, last = min(days.values()), max(days.values())
        fitting = (unit for unit in UNITS if unit.number(last) - unit.number(first) < MOST_PERIODS)
        self.unit = unit = next(fitting, UNITS[-1])
        start = unit.number(first)
        self.labels = list(map(unit.label, range(start, unit.number(last) + 1)))
        self._periods = {position: unit.number(day) - start for position, day in days.items()}

    def counts(self, positions: Iterable[int]) -> list[int]:
        """How many of these reviews fall in each period."""
        counts = [0] * len(self.labels)
        for position in positions:
            if position in self._periods:
                counts[self._periods[position]] += 1
        return counts
