"""One scale for all the ratings of a file."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from tempfile import TemporaryFile

import msgspec

from winnow_model.files.rows import Complain, Problem, ReviewRow

USUAL_SCALE = 5

# Each scale, with the rating that a good share must exceed to show that no smaller scale is meant.
_SCALES = {USUAL_SCALE: -1, 10: 5, 100: 20}
_TELLING_SHARE = 0.25
_TYPO_SHARE = 0.02
_IN_NAME = re.compile(r"(?:/|out of|\b[01] ?(?:-|–|to)) ?(\d{1,3})\W*$")


def scale_in_name(column: str) -> float | None:
    """As in "Rating (1-10)"."""
    found = _IN_NAME.search(column)
    return float(found[1]) if found else None


def on_one_scale(rows: Iterable[ReviewRow], source: str, complain: Complain) -> Iterator[ReviewRow]:
    """A file sorted by rating shows its scale only at the end, so its rows wait in a temporary file."""
    bare: Counter[float] = Counter()
    stated: set[float] = set()
    with TemporaryFile() as waiting:
        for row in rows:
            waiting.write(msgspec.json.encode(row) + b"\n")
            if row.review.rating is not None and row.review.rating_max:
                stated.add(row.review.rating_max)
            elif row.review.rating is not None:
                bare[row.review.rating] += 1
        scale = stated.pop() if len(stated) == 1 else _inferred(bare, source, complain)
        waiting.seek(0)
        for row in map(msgspec.json.Decoder(ReviewRow).decode, waiting):
            review = row.review
            if review.rating is not None and not review.rating_max:
                review.rating = review.rating if scale else None
                review.rating_max = None if scale == USUAL_SCALE else scale
            if review.rating is not None and review.rating > (review.rating_max or USUAL_SCALE):
                message = f"the rating {review.rating:g} is off the scale (set that with --rating-max)"
                complain(Problem(row.place, f"{message}, and is ignored", lost=False))
            yield row


def _inferred(ratings: Counter[float], source: str, complain: Complain) -> float | None:
    def share_above(limit: float) -> float:
        return sum(count for rating, count in ratings.items() if rating > limit) / ratings.total()

    if not ratings:
        return USUAL_SCALE
    for scale, telling in _SCALES.items():
        if share_above(scale) <= _TYPO_SHARE and share_above(telling) >= _TELLING_SHARE:
            if scale != USUAL_SCALE:
                message = f"its ratings are taken to be out of {scale} (change that with --rating-max)"
                complain(Problem(source, message, lost=False))
            return scale
    message = f"its ratings reach {max(ratings):g} on no clear scale (give it with --rating-max)"
    complain(Problem(source, f"{message}, and are ignored", lost=False))
    return None
