"""Give rows from users' files the labels that training and evaluation use."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import structs

from winnow_model.errors import WinnowError
from winnow_model.files import CommentRow, ReviewRow
from winnow_model.files.reader import raise_or_warn
from winnow_model.files.rows import Complain, Problem
from winnow_model.model_file import Task
from winnow_model.reviews.ratings import stars_given

Row = CommentRow | ReviewRow

FEWEST_OF_A_CLASS = 10
OPPOSITES: dict[Task, tuple[str, str]] = {"spam": ("ham", "spam"), "sentiment": ("negative", "positive")}

_SPAM_WORDS = {
    **dict.fromkeys(("spam", "1", "true", "yes", "y"), "spam"),
    **dict.fromkeys(
        ("ham", "0", "false", "no", "n", "not spam", "not_spam", "non-spam", "legit", "ok"), "ham"
    ),
}
_SENTIMENT_WORDS = {
    **dict.fromkeys(("negative", "neg", "-1", "0", "false", "no"), "negative"),
    **dict.fromkeys(("neutral", "neu", "mixed"), "neutral"),
    **dict.fromkeys(("positive", "pos", "1", "+1", "true", "yes"), "positive"),
}


def labelled_comments(rows: Iterable[CommentRow], complain: Complain = raise_or_warn) -> list[CommentRow]:
    """Labels become "spam" or "ham". A row without one stays, as context for the others."""
    return [structs.replace(row, label=_known(row, _SPAM_WORDS, "spam or ham", complain)) for row in rows]


def labelled_reviews(rows: Iterable[ReviewRow], complain: Complain = raise_or_warn) -> list[ReviewRow]:
    """Labels become "negative", "neutral" or "positive". Where no row has one, they come from the ratings."""
    rows = list(rows)
    found = {row.label for row in rows} - {None}
    if not found:
        return [structs.replace(row, label=_by_rating(row)) for row in rows]
    if found & set("2345"):
        row = next(row for row in rows if row.label in set("2345"))
        raise WinnowError(
            f"{row.place}: the label {row.label} could mean several things. Label with negative, neutral and "
            "positive, or if these are stars, say so with --column rating=NAME."
        )
    words = _SENTIMENT_WORDS | ({"0": "neutral"} if "-1" in found else {})
    choices = "negative, neutral or positive"
    return [structs.replace(row, label=_known(row, words, choices, complain)) for row in rows]


def count_labels(rows: Iterable[Row]) -> Counter[str]:
    counts = Counter(row.label for row in rows if row.label)
    if not counts:
        raise WinnowError("No row has a label. Name the column that holds them with --column label=NAME.")
    return counts


def describe_labels(counts: Counter[str]) -> str:
    return ", ".join(f"{count:,} {label}" for label, count in counts.most_common())


def check_trainable(task: Task, rows: Sequence[Row]) -> None:
    """For the recipes that start from nothing."""
    counts = count_labels(rows)
    one, other = OPPOSITES[task]
    if len(counts) == 1:
        raise WinnowError(
            f"There is only one class: every label is {min(counts)}. This recipe needs {one} and {other}."
        )
    if min(counts[one], counts[other]) < FEWEST_OF_A_CLASS:
        raise WinnowError(
            f"Too few rows: {counts[one]} {one} and {counts[other]} {other}. "
            f"This recipe needs at least {FEWEST_OF_A_CLASS} of each. The default one can learn from fewer."
        )


def _known(row: Row, words: dict[str, str], choices: str, complain: Complain) -> str | None:
    if row.label is not None and row.label not in words:
        complain(Problem(row.place, f"the label {row.label!r:.40} is not {choices}"))
    return words.get(row.label or "")


def _by_rating(row: ReviewRow) -> str | None:
    if row.review.rating is None:
        return None
    stars = stars_given(row.review)
    if stars is None:
        raise WinnowError(f"{row.place}: the rating is off the scale. Give the best one with --rating-max.")
    return "negative" if stars <= 2 else "positive" if stars >= 3.5 else "neutral"
