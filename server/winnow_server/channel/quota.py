"""What the Data API charges, and how much of the day's allowance Winnow has used."""

from datetime import datetime, timedelta, timezone
from sqlite3 import Connection

DAILY_UNITS = 10_000
LIST_COST = 1
MODERATION_COST = 50
MOST_IDS = 50

# Google's day is California's. An hour's error in summer does no harm to an estimate.
PACIFIC = timezone(timedelta(hours=-8))


def spend(store: Connection, units: int) -> None:
    with store:
        store.execute(
            "INSERT INTO quota VALUES (?, ?) ON CONFLICT (day) DO UPDATE SET units = units + excluded.units",
            (_today(), units),
        )


def used_today(store: Connection) -> int:
    return int(store.execute("SELECT total(units) FROM quota WHERE day = ?", (_today(),)).fetchone()[0])


def _today() -> str:
    return datetime.now(PACIFIC).date().isoformat()
