"""What a model says of labelled rows. It goes through the same code as a scan."""

from collections.abc import Sequence
from typing import cast

from msgspec import Struct

from winnow_model.files import CommentRow, ReviewRow
from winnow_model.model_file import ModelFile
from winnow_model.scanning import scan_comments, scan_reviews
from winnow_model.schema import Sensitivity, Sentiment
from winnow_model.training.labelled import Row


class Guess(Struct):
    """`chance` is that of spam, or that of positive against negative."""

    place: str
    text: str
    label: str
    guess: str
    chance: float


def guess(model: ModelFile, rows: Sequence[Row], sensitivity: Sensitivity = "normal") -> list[Guess]:
    """A guess for each labelled row. A comment that was exported twice counts once."""
    if model.task == "spam":
        verdicts = scan_comments(cast(Sequence[CommentRow], rows), model, sensitivity=sensitivity)
        return [
            spam_guess(row, each.spam, each.score)
            for row, each in verdicts
            if row.label and not row.is_repeat
        ]
    results = scan_reviews(cast(list[ReviewRow], [row for row in rows if row.label]), model)
    return [sentiment_guess(row, each.sentiment, each.polarity) for row, each in results]


def spam_guess(row: CommentRow, spam: bool, score: float) -> Guess:
    return Guess(row.place, row.text, str(row.label), "spam" if spam else "ham", score)


def sentiment_guess(row: ReviewRow, sentiment: Sentiment, polarity: float) -> Guess:
    return Guess(row.place, row.text, str(row.label), sentiment, (polarity + 1) / 2)
