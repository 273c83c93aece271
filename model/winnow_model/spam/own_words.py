"""The part of a comment that is its author's own, as a reader of the page would see it."""

import re
from collections.abc import Sequence

from winnow_model.schema import Comment, Video

_OPENING, _ENDING = 1500, 500  # Characters read of a long text: spam makes its point early or last.
LONGEST_NAME = 100
_MOST_LINKS = 5
_MENTION = re.compile(r"[\s\u200b]*@(\S+)\s")
_SHARE_TAG = re.compile(r"[?&](?:si|feature)=\S+")
_SHOWN_BACKWARDS = re.compile(r"\u202e([^\u202c\n]*)")


def name_of(comment: Comment) -> str:
    return _as_shown((comment.author or "").strip().removeprefix("@")[:LONGEST_NAME])


def own_words(comments: Sequence[Comment], video: Video) -> list[str]:
    """Each text with its link targets. Whom it answers, or a link to this same video, says nothing of it."""
    display_names = {comment.author for comment in comments if comment.author and " " in comment.author}
    texts = []
    for comment in comments:
        text = comment.text
        if comment.links:
            text = " ".join([text, *(link for link in comment.links[:_MOST_LINKS] if link not in text)])
        if len(text) > _OPENING + _ENDING:
            text = f"{text[:_OPENING]} {text[-_ENDING:]}"
        if "@" in text:
            text = _without_mention(text, display_names)
        if "youtu" in text:
            text = _without_link_to(video, _SHARE_TAG.sub("", text))
        texts.append(_as_shown(text).strip())
    return texts


def _without_mention(text: str, display_names: set[str]) -> str:
    mention = _MENTION.match(text)
    if not mention:
        return text
    start = mention.start(1)
    # A display name has spaces in it, so only the section's names can tell where it ends.
    for gap in re.finditer(r"\s", text[start : start + LONGEST_NAME] if display_names else ""):
        if text[start : start + gap.start()] in display_names:
            return text[start + gap.end() :]
    return text[mention.end() :]


def _without_link_to(video: Video, text: str) -> str:
    if not video.id:
        return text
    return " ".join(word for word in text.split() if "youtu" not in word or str(video.id) not in word)


def _as_shown(text: str) -> str:
    """A right-to-left override makes a browser show text that was typed backwards the right way round."""
    return _SHOWN_BACKWARDS.sub(lambda run: run[1][::-1], text) if "\u202e" in text else text
