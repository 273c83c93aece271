"""Compare the rating that a writer gave with what their words say."""

import math

from winnow_model.reviews.sentiment.prediction import Chances
from winnow_model.schema import Review

USUAL_SCALE = 5
SURE_PRAISE = 0.9
# A happy buyer may well complain about the shop or a rival, so a complaint must be clearer.
SURE_COMPLAINT = 0.92


def stars_given(review: Review) -> float | None:
    """The rating from 1 to 5, or None if it does not fit its scale. Sites write 0 for "not rated"."""
    scale = USUAL_SCALE if review.rating_max is None else review.rating_max
    if review.rating is None or not 0 < review.rating <= scale < math.inf:
        return None
    return max(review.rating / scale * 5, 1)


def is_mismatch(review: Review, chances: Chances) -> bool:
    given = stars_given(review)
    if given is None:
        return False
    return (given <= 2 and chances.positive >= SURE_PRAISE) or (
        given >= 4 and chances.negative >= SURE_COMPLAINT
    )
