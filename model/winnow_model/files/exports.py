"""The layouts of other tools. Each row keeps its own cells and gains Winnow's names for them."""

import html
import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from winnow_model.files.columns import simplified
from winnow_model.files.rows import Cells

_LISTS = ("comments", "reviews", "items", "entries", "data", "results")
_ANCHOR = re.compile(r'<a href="([^"]{1,2000})"')
_TAG = re.compile(r"</?(?:a|b|i|s|del)\b[^<>]*>")


def unpack(value: Any) -> Iterator[Any]:
    """The rows within a JSON value. What fits no layout comes out as it is."""
    if isinstance(value, list):
        rows = [row for part in value for row in unpack({"text": part} if isinstance(part, str) else part)]
        yield from _with_creators(rows)
    elif not isinstance(value, dict):
        yield value
    elif isinstance(value.get("snippet"), dict):
        yield from _data_api(value)
    elif "extractor" in value and "entries" not in value:
        yield from _yt_dlp(value)
    elif "text" not in value and (key := next((k for k in _LISTS if isinstance(value.get(k), list)), None)):
        shared = _video_cells(_part(value, "video"))  # As in a request to Winnow's own API.
        yield from (shared | row if isinstance(row, dict) else row for row in unpack(value[key]))
    elif isinstance(value.get("video"), dict):
        yield value | _video_cells(value["video"])
    else:
        yield value


def adapter_for(first: Cells) -> Callable[[Cells], Cells] | None:
    """What completes the rows of a flat export, chosen by its first row."""
    if {"cid", "text"} <= first.keys():
        return _downloader
    if {"commentcreatetimestamp", "commenttext"} <= set(map(simplified, first)):
        return _takeout
    return None


def _yt_dlp(info: Cells) -> Iterator[Any]:
    name = info.get("channel") or info.get("uploader")
    handle = info.get("uploader_id")
    video = {**info, "creator": handle if str(handle).startswith("@") else name, "creator_name": name}
    shared = _video_cells(video)
    comments = info.get("comments") or []
    for row in comments if isinstance(comments, list) else [comments]:
        if isinstance(row, dict):
            parent = None if row.get("parent") == "root" else row.get("parent")
            row = row | shared | {"parent_id": parent, "by_creator": row.get("author_is_uploader")}
        yield row


def _data_api(resource: Cells) -> Iterator[Cells]:
    """A comment, or a thread with the replies that came with it."""
    thread = resource["snippet"]
    replies = _part(resource, "replies").get("comments")
    for comment in [thread.get("topLevelComment", resource), *(replies if isinstance(replies, list) else [])]:
        snippet = _part(comment, "snippet")
        owner = thread.get("channelId") or snippet.get("channelId")
        writer = _part(snippet, "authorChannelId").get("value")
        shown = str(snippet.get("textDisplay", ""))
        row = {
            **snippet,
            "id": comment.get("id") if snippet else None,
            "parent_id": snippet.get("parentId"),
            "author": snippet.get("authorDisplayName"),
            "links": [html.unescape(link) for link in _ANCHOR.findall(shown)] or None,
            "by_creator": writer == owner if owner and writer else None,
            "video": thread.get("videoId"),
        }
        if "textOriginal" in snippet or "textDisplay" in snippet:
            row["text"] = snippet.get("textOriginal") or html.unescape(
                _TAG.sub("", shown.replace("<br>", "\n"))
            )
        yield row


def _with_creators(rows: list[Any]) -> list[Any]:
    """The Data API names the creator only by id, so their handle comes from a comment of their own."""
    from_api = [row for row in rows if isinstance(row, dict) and "authorDisplayName" in row]
    creators = {str(row.get("video")): row.get("author") for row in from_api if row.get("by_creator")}
    for row in from_api:
        if creator := creators.get(str(row.get("video"))):
            row.setdefault("creator", creator)
    return rows


def _downloader(row: Cells) -> Cells:
    parent, is_reply, _ = str(row.get("cid")).partition(".")
    known = {
        "id": row.get("cid"),
        "parent_id": parent if is_reply else None,
        "published": row.get("time_parsed"),
    }
    return row | known | row


def _takeout(row: Cells) -> Cells:
    cells = {simplified(column): cell for column, cell in row.items()}
    known = {
        "id": cells.get("commentid"),
        "parent_id": cells.get("parentcommentid") or None,
        "author": cells.get("channelid"),
        "video": cells.get("videoid") or cells.get("postid"),
    }
    if "commenttext" in cells:
        known["text"] = _joined_segments(str(cells["commenttext"]))
    return row | known | row


def _joined_segments(cell: str) -> str:
    try:
        parts = json.loads(f"[{cell}]")
        segments = [segment for part in parts for segment in part.get("takeoutSegments", [part])]
        return "".join(segment.get("text", "") for segment in segments).encode(errors="replace").decode()
    except (ValueError, TypeError, AttributeError, RecursionError):
        return cell  # Someone has already made it plain text.


def _video_cells(video: Cells) -> Cells:
    names = {"id": "video", "title": "video_title", "creator": "creator", "creator_name": "creator_name"}
    return {column: video.get(field) for field, column in names.items()} if video else {}


def _part(value: Any, key: str) -> Cells:
    part = value.get(key) if isinstance(value, dict) else None
    return part if isinstance(part, dict) else {}
