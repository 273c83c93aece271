"""How far a correction carries: to its comment, to its author's repeats, and with care to other people."""

import re
from collections.abc import Sequence

from winnow_model.schema import Comment, Reason, Verdict, Video
from winnow_model.spam.creator import is_creator
from winnow_model.spam.section import published_seconds
from winnow_model.text.folding import fold
from winnow_server.corrections.correction import Correction, Key
from winnow_server.corrections.index import Index
from winnow_server.corrections.wording import Wording, wordings

WELL_LIKED = 10
CONTACT = re.compile(r"\d{3,}|@\w+|\b\w+\.\w{2,}[\w/]*")
BEYOND_THE_WORDS = {"copy", "imitates_creator", "name_contact", "name_lure"}
REASONS = {
    "correction": "You marked this as {}",
    "similar_correction": "You marked a comment like this as {}",
}
LABELS = {"spam": "spam", "ham": "not spam"}


def apply_corrections(
    index: Index, comments: Sequence[Comment], verdicts: Sequence[Verdict], video: Video
) -> list[Verdict]:
    results = []
    texts = [comment.text for comment in comments]
    for comment, verdict, wording in zip(comments, verdicts, wordings(texts), strict=True):
        alike = index.alike(Key.of(comment, video), wording)
        results.append(_corrected(comment, wording, verdict, video, alike) if alike else verdict)
    return results


def _corrected(
    comment: Comment, wording: Wording, verdict: Verdict, video: Video, alike: list[Correction]
) -> Verdict:
    key = Key.of(comment, video)
    for correction in alike:
        if _is_same_comment(key, correction.key):
            return _overruled(verdict, correction, "correction")
    for correction in alike:
        if not wording.anchors and not _same_author(comment, correction.comment):
            continue
        if correction.label == "spam":
            carries = _spam_carries(comment, video, correction)
        else:
            carries = _ham_carries(comment, verdict, correction.comment)
        if carries:
            return _overruled(verdict, correction, "similar_correction")
    return verdict


def _is_same_comment(one: Key, other: Key) -> bool:
    """No field may differ, but the video, and either the id or the author, may have been left out once."""
    if any(None not in pair and pair[0] != pair[1] for pair in zip(one, other, strict=True)):
        return False
    if one.id == other.id:
        return one.id is not None or one.author == other.author
    return one.author is not None and one.author == other.author


def _spam_carries(comment: Comment, video: Video, correction: Correction) -> bool:
    if is_creator(comment, video):
        return False
    return _same_author(comment, correction.comment) or not _may_be_original(comment, video, correction)


def _may_be_original(comment: Comment, video: Video, correction: Correction) -> bool:
    """Bots steal well-liked comments, mostly from the same video."""
    copy, likes = correction.comment, comment.likes or 0
    if likes >= WELL_LIKED:
        return True
    if video.id != correction.key.video:
        return False
    posted, copy_posted = published_seconds(comment.published), published_seconds(copy.published)
    if posted is not None and copy_posted is not None:
        return posted < copy_posted
    return copy.likes is not None and likes > copy.likes


def _ham_carries(comment: Comment, verdict: Verdict, cleared: Comment) -> bool:
    """Clearing a person's words must not clear a bot that steals them, or adds its own contact."""
    if not verdict.spam or verdict.kind == "impersonation":
        return False
    codes = {reason.code for reason in verdict.reasons}
    if codes & BEYOND_THE_WORDS and not _same_author(comment, cleared):
        return False
    return _contacts(comment) <= _contacts(cleared)


def _overruled(verdict: Verdict, correction: Correction, code: str) -> Verdict:
    reason = Reason(code, REASONS[code].format(LABELS[correction.label]))
    if correction.label == "ham":
        return Verdict(id=verdict.id, spam=False, score=0.0, reasons=[reason])
    return Verdict(
        id=verdict.id, spam=True, score=1.0, kind=verdict.kind, reasons=[reason, *verdict.reasons[:2]]
    )


def _same_author(one: Comment, other: Comment) -> bool:
    return bool(one.author) and one.author == other.author


def _contacts(comment: Comment) -> set[str]:
    return {*CONTACT.findall(fold(comment.text)), *(comment.links or ())}
