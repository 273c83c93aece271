"""Whether a changed text still has what made the corrected one spam, or harmless."""

import re
from functools import cached_property

import regex
from rapidfuzz.distance import OSA, LCSseq

from winnow_model.schema import Comment
from winnow_model.text.folding import fold_all

# Letters that may come or go without changing what a comment says, such as "lol" or "wow".
SLIGHT_ADDITION = 7
SLIGHT_LOSS = 3
# An author's edit may add a line of thanks, and must keep most of the text.
EDIT_ADDITION = 60
EDIT_KEPT = 0.7
SHORTEST_MISTYPED = 5  # In a shorter word, one letter turns "not" into "now".

CONTACTS = {
    "link": re.compile(r"\b\w+\.[a-z]{2,}[\w/]*"),
    "number": re.compile(r"(?<!\d)(?!(?:19|20)\d\d\b(?![ .-]*\d))\d(?:[ ().-]{0,2}\d){2,}"),  # Not a year.
    "handle": re.compile(r"@\w+"),
    "messenger": re.compile(r"whats ?app|telegram|snapchat|instagram|wechat"),
    "lure": re.compile("[🔞💋🍑🍆💦👅👆👇👈👉]"),
}
_WARNING = re.compile(
    r"not|t|dont|never|beware|careful|report\w*|scam\w*|spam\w*|fake|fraud\w*|bots?"
    r"|no|nao|pas|nicht|jangan|cuidado|estafa\w*|golpe\w*|arnaque\w*|betrug\w*|penipu\w*|не|мошенни\w*"
)
_WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+")


class Text:
    """A comment's text, without case or disguises."""

    def __init__(self, comment: Comment) -> None:
        folded = fold_all([comment.text])
        self.folded, self.letters = folded.texts[0].strip(), folded.letters.texts[0]
        self._links = comment.links or ()

    @cached_property
    def words(self) -> list[str]:
        return _WORD.findall(self.folded)

    @cached_property
    def contacts(self) -> set[tuple[str, str]]:
        """Each way of reaching or luring the reader, with its kind."""
        found = {(kind, each) for kind, pattern in CONTACTS.items() for each in pattern.findall(self.folded)}
        return found | {("link", link) for link in self._links}


def keeps_the_spam(marked: Text, other: Text) -> bool:
    """Without the link or the words that a bot added, a stolen text is someone's honest comment."""
    if {kind for kind, _ in marked.contacts} - {kind for kind, _ in other.contacts}:
        return False
    if len(marked.letters) - len(other.letters) > SLIGHT_LOSS and _is_within(other.letters, marked.letters):
        return False
    added = set(other.words).difference(marked.words)
    return marked.letters == other.letters or not any(map(_WARNING.fullmatch, added))


def keeps_the_innocence(cleared: Text, other: Text) -> bool:
    """Any word may be the one that made a warning of a scam, so none may go, and next to none may come."""
    if other.contacts - cleared.contacts or len(other.letters) - len(cleared.letters) > SLIGHT_ADDITION:
        return False
    if cleared.contacts:  # Quotation marks or an emoji may be all that tells this from the scam itself.
        return cleared.folded.rstrip(".!") in other.folded
    return cleared.letters in other.letters or _differ_by_typos(cleared.words, other.words)


def is_harmless_edit(cleared: Text, edited: Text) -> bool:
    """Bots post a harmless comment, and edit the scam in later."""
    kept = LCSseq.similarity(cleared.letters, edited.letters)
    is_slight = len(edited.letters) - kept <= EDIT_ADDITION
    return is_slight and kept >= EDIT_KEPT * len(cleared.letters) and edited.contacts <= cleared.contacts


def _is_within(part: str, whole: str) -> bool:
    return LCSseq.similarity(part, whole, score_cutoff=max(len(part) - SLIGHT_LOSS, 0)) > 0


def _differ_by_typos(words: list[str], others: list[str]) -> bool:
    return len(words) == len(others) and all(
        word == other
        or (word.isascii() and len(word) >= SHORTEST_MISTYPED and OSA.distance(word, other) == 1)
        for word, other in zip(words, others, strict=True)
    )
