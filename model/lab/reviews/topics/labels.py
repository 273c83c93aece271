"""What the tagger learns from: texts with the opinions in them, marked by character offsets."""

from typing import NamedTuple

from winnow_model.reviews.topics.names import TOPICS

# The sides that a label allows, in the order of the tagger's outputs: no opinion, praise, complaint.
Sides = tuple[bool, bool, bool]
MERE_MENTION: Sides = (True, False, False)
PRAISE: Sides = (False, True, False)
COMPLAINT: Sides = (False, False, True)
ANY_SIDE: Sides = (True, True, True)
SIGNS = {"+": PRAISE, "-": COMPLAINT}
TOPIC_NUMBERS = {topic: number for number, topic in enumerate(TOPICS)}


class Label(NamedTuple):
    """If `exact`, every word from `start` to `end` carries the opinion. Otherwise at least one does."""

    start: int
    end: int
    topic: str
    sides: Sides
    exact: bool = True


class TaggedText(NamedTuple):
    """`completeness`, from 0 to 1, is how far a word without a label can be trusted to hold no opinion."""

    text: str
    labels: list[Label]
    completeness: float = 1.0
