"""How far a correction carries: to its comment, to its author's repeats, and with care to other people."""

from datetime import UTC, datetime

import regex

from winnow_model.schema import Comment, Reason, Verdict, Video
from winnow_model.spam.folding import fold
from winnow_server.corrections.correction import Correction, Key
from winnow_server.corrections.index import Index

WELL_LIKED = 10
CONTACT = regex.compile(r"\d{3,}|@\w+|\b\w+\.\w{2,}[\w/]*")
LABELS = {"spam": "spam", "ham": "not spam"}


def corrected(comment: Comment, verdict: Verdict, video: Video | None, index: Index) -> Verdict:
    key = Key.of(comment, video)
    alike = index.alike(key)
    for correction in alike:
        if _is_same_comment(key, correction.key):
            return _overruled(verdict, correction, "this")
    for correction in alike:
        if correction.label == "spam":
            carries = _spam_carries(comment, video, correction)
        else:
            carries = _ham_carries(comment, verdict, correction.comment)
        if carries:
            return _overruled(verdict, correction, "a comment like this")
    return verdict


def _is_same_comment(one: Key, other: Key) -> bool:
    """A field that was sent on only one of the two occasions tells nothing."""
    return all(a == b or a is None or b is None for a, b in zip(one, other, strict=True)) and (
        one.id == other.id or one.author == other.author is not None
    )


def _spam_carries(comment: Comment, video: Video | None, correction: Correction) -> bool:
    if _is_by_creator(comment, video):
        return False
    if _same_author(comment, correction.comment):
        return True
    # Bots steal well-liked comments, so this one may be the original.
    if (comment.likes or 0) >= WELL_LIKED:
        return False
    posted, copy_posted = _seconds(comment.published), _seconds(correction.comment.published)
    came_first = posted is not None and copy_posted is not None and posted < copy_posted
    return not (came_first and Key.of(comment, video).video == correction.key.video)


def _ham_carries(comment: Comment, verdict: Verdict, cleared: Comment) -> bool:
    """Clearing a person's words must not clear a bot that steals them, or adds its own contact."""
    if not verdict.spam or verdict.kind == "impersonation":
        return False
    if verdict.kind == "copy" and not _same_author(comment, cleared):
        return False
    return _contacts(comment) <= _contacts(cleared)


def _overruled(verdict: Verdict, correction: Correction, what: str) -> Verdict:
    reason = Reason("correction", f"You marked {what} as {LABELS[correction.label]}")
    if correction.label == "ham":
        return Verdict(id=verdict.id, spam=False, score=0.0, reasons=[reason])
    return Verdict(
        id=verdict.id, spam=True, score=1.0, kind=verdict.kind, reasons=[reason, *verdict.reasons[:2]]
    )


def _is_by_creator(comment: Comment, video: Video | None) -> bool:
    if comment.by_creator is not None:
        return comment.by_creator
    return bool(comment.author and video and comment.author.casefold() == (video.creator or "").casefold())


def _same_author(one: Comment, other: Comment) -> bool:
    return bool(one.author) and one.author == other.author


def _contacts(comment: Comment) -> set[str]:
    return {*CONTACT.findall(fold(comment.text)), *(comment.links or ())}


def _seconds(published: str | float | None) -> float | None:
    if not isinstance(published, str):
        return published
    try:
        moment = datetime.fromisoformat(published)
    except ValueError:
        return None
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
