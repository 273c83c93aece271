"""The day on which a review was published."""

from datetime import UTC, date, datetime

from winnow_model.schema import Review

_YEARS = range(1990, 2100)  # Exports write 0, or the year 1, where they have no date.


def day_of(review: Review) -> date | None:
    """None for what is not a date, such as "2 days ago"."""
    published = review.published
    if not isinstance(published, str | int | float):
        return None
    try:
        if isinstance(published, str):
            moment = datetime.fromisoformat(published)
        else:
            moment = datetime.fromtimestamp(published, UTC)
    except (ValueError, OverflowError, OSError):
        return None
    return moment.date() if moment.year in _YEARS else None
