"""How far a correction carries: to its comment, to its author's repeats, and with care to other people."""

from collections.abc import Sequence

from winnow_model.schema import Comment, Reason, Verdict, Video
from winnow_model.spam.creator import is_creator
from winnow_model.spam.section import published_seconds
from winnow_server.corrections.changes import Text, is_harmless_edit, keeps_the_innocence, keeps_the_spam
from winnow_server.corrections.correction import Correction, Key
from winnow_server.corrections.index import Index
from winnow_server.corrections.wording import Wording, wordings

WELL_LIKED = 10  # Bots steal such comments, and their writers are real.
BEYOND_THE_WORDS = {"copy", "imitates_creator", "name_contact", "name_lure"}
REASONS = {
    "correction": "You marked this as {}",
    "similar_correction": "You marked a comment like this as {}",
}
LABELS = {"spam": "spam", "ham": "not spam"}


def apply_corrections(
    index: Index, comments: Sequence[Comment], verdicts: Sequence[Verdict], video: Video
) -> list[Verdict]:
    texts = [comment.text for comment in comments]
    return [
        _corrected(index, comment, wording, verdict, video)
        for comment, verdict, wording in zip(comments, verdicts, wordings(texts), strict=True)
    ]


def _corrected(index: Index, comment: Comment, wording: Wording, verdict: Verdict, video: Video) -> Verdict:
    key = Key.of(comment, video)
    if (own := index.own(key)) and _still_holds(comment, verdict, own[0]):
        return _overruled(verdict, own[0], "correction")
    for correction in index.alike(key, wording):
        if not wording.anchors and not _same_author(comment, correction.comment):
            continue
        if correction.label == "spam":
            carries = _spam_carries(comment, video, correction)
        else:
            carries = _ham_carries(comment, verdict, correction.comment)
        if carries:
            return _overruled(verdict, correction, "similar_correction")
    return verdict


def _still_holds(comment: Comment, verdict: Verdict, own: Correction) -> bool:
    """A correction outlasts an edit, unless it would clear spam that the edit brought in."""
    if comment.text == own.comment.text or own.label == "spam" or not verdict.spam:
        return True
    return is_harmless_edit(Text(own.comment), Text(comment))


def _spam_carries(comment: Comment, video: Video, correction: Correction) -> bool:
    if is_creator(comment, video):
        return False
    if not _same_author(comment, correction.comment) and _may_be_original(comment, video, correction):
        return False
    return keeps_the_spam(Text(correction.comment), Text(comment))


def _may_be_original(comment: Comment, video: Video, correction: Correction) -> bool:
    """Bots steal well-liked comments, mostly from the same video."""
    copy, likes = correction.comment, comment.likes or 0
    if likes >= WELL_LIKED:
        return True
    if str(video.id) != str(correction.key.video):
        return False
    posted, copy_posted = published_seconds(comment.published), published_seconds(copy.published)
    if posted is not None and copy_posted is not None:
        return posted < copy_posted
    return copy.likes is not None and likes > copy.likes


def _ham_carries(comment: Comment, verdict: Verdict, cleared: Comment) -> bool:
    """Clearing a person's words must not clear a bot that steals them."""
    if not verdict.spam or verdict.kind == "impersonation":
        return False
    codes = {reason.code for reason in verdict.reasons}
    if codes & BEYOND_THE_WORDS and not _same_author(comment, cleared):
        return False
    return keeps_the_innocence(Text(cleared), Text(comment))


def _overruled(verdict: Verdict, correction: Correction, code: str) -> Verdict:
    reason = Reason(code, REASONS[code].format(LABELS[correction.label]))
    if correction.label == "ham":
        return Verdict(id=verdict.id, spam=False, score=0.0, reasons=[reason])
    return Verdict(
        id=verdict.id, spam=True, score=1.0, kind=verdict.kind, reasons=[reason, *verdict.reasons[:2]]
    )


def _same_author(one: Comment, other: Comment) -> bool:
    return bool(one.author) and one.author == other.author
