"""Text as its reader saw it: without the HTML of YouTube's API, or the BBCode of Steam."""

import html
import re

_TAG = re.compile(r"<(br) ?/?>|</?(?:a|b|i|s|del)(?: [a-z]+=\"[^\"<>]*\")*>")
# Without its semicolon, "&copy" is more likely part of an address.
_ENTITY = re.compile(r"&(?:#\d{1,7}|#x[\da-fA-F]{1,6}|amp|lt|gt|quot|apos|nbsp);")
_ANCHOR = re.compile(r'<a [^<>]{0,200}?href="([^"<>]{1,2000})"[^<>]{0,200}>([^<]{0,100})')
_ON_YOUTUBE = re.compile(r"(?:https?://(?:www\.|m\.)?youtube\.com)?/(?!/|redirect)")
_HASHTAG_MENTION_OR_TIME = re.compile(r"\W*[#@+]|\d+(?::\d\d)+$")
_BBCODE = re.compile(
    r"\[/?(?:h[1-6]|[biups]|strike|spoiler|noparse|hr|url|o?list|\*|quote|code|table|t[rhd])(?:=[^\[\]\n]*)?\]",
    re.IGNORECASE,
)
_BLOCK_ENDS = ("[/h", "[*", "[/t", "[/p", "[/quote", "[/list", "[/olist", "[hr")


def without_html(text: str) -> str:
    bare = _TAG.sub(lambda tag: "\n" if tag[1] else "", text)
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), bare)


def links_in(text: str) -> list[str]:
    """YouTube makes a link of each hashtag, mention and time, but the author wrote none."""
    return [
        without_html(target)
        for target, shown in _ANCHOR.findall(text)
        if not (_ON_YOUTUBE.match(target) and _HASHTAG_MENTION_OR_TIME.match(shown))
    ]


def without_bbcode(text: str) -> str:
    """Tags become blanks of their own length, so that offsets still fit the text in the file."""
    return _BBCODE.sub(
        lambda tag: ("\n" if tag[0].lower().startswith(_BLOCK_ENDS) else "").ljust(len(tag[0])), text
    )
