"""Addresses on YouTube. A made-up id, such as a row number, gets none."""

import re

VIDEO_ID = re.compile(r"[\w-]{11}", re.ASCII)
# Ids have begun with Ug since 2017. Earlier ones are longer, and a reply's follows its thread's after a dot.
_COMMENT_ID = re.compile(r"(?:Ug[\w-]{16,}|z[12]\w{28,}|[\w-]{43})(?:\.[\w-]+)?", re.ASCII)


def link_to(video: object, comment: object) -> str | None:
    is_real = VIDEO_ID.fullmatch(str(video)) and _COMMENT_ID.fullmatch(str(comment))
    return f"https://www.youtube.com/watch?v={video}&lc={comment}" if is_real else None
