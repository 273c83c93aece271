"""The part of a comment that is its author's own, as a reader of the page would see it."""

import re
from collections.abc import Sequence

from winnow_model.schema import Comment, Video

LONGEST_NAME = 100
_MOST_LINKS = 5
_MENTION = re.compile(r"[\s\u200b]*@(\S+)\s")
_SHARE_TAG = re.compile(r"[?&](?:si|feature)=\S+")
_LINKED_VIDEO = re.compile(r"(?:[?&]v=|youtu\.be/|/shorts/|/live/)([\w-]+)")
_HASHTAG_LINK = re.compile(r"youtube\.com/(?:hashtag/|results\?search_query=%23)")
_SHOWN_BACKWARDS = re.compile(r"\u202e([^\u202c\n]*)")


def name_of(comment: Comment) -> str:
    return _as_shown((comment.author or "").strip().removeprefix("@")[:LONGEST_NAME])


def own_words(comments: Sequence[Comment], video: Video) -> list[str]:
    """Each text with its link targets. Whom it answers, or a link to this same video, says nothing of it."""
    display_names = {comment.author for comment in comments if comment.author and " " in comment.author}
    texts = []
    for comment in comments:
        text = " ".join(_as_shown(comment.text).split())
        if comment.links:
            text = " ".join([text, *(link for link in comment.links[:_MOST_LINKS] if link not in text)])
        if "@" in text:
            text = _without_mention(text, display_names)
        if "youtu" in text:
            text = " ".join(_SHARE_TAG.sub("", word) for word in text.split() if not _stays_here(word, video))
        texts.append(text.strip())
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


def _stays_here(word: str, video: Video) -> bool:
    """Whether it is a link that YouTube makes by itself, of a timestamp or a hashtag."""
    if "youtu" not in word:
        return False
    linked = _LINKED_VIDEO.search(word)
    return linked[1] == str(video.id) if linked else bool(_HASHTAG_LINK.search(word))


def _as_shown(text: str) -> str:
    """A right-to-left override makes a browser show text that was typed backwards the right way round."""
    return _SHOWN_BACKWARDS.sub(lambda run: run[1][::-1], text) if "\u202e" in text else text
