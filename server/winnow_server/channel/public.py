"""The comments of any public video, for `winnow scan comments URL`. Nothing is stored."""

import os
from collections.abc import Iterator

from winnow_model.errors import WinnowError
from winnow_model.files.rows import Cells
from winnow_server.channel.errors import YouTubeError
from winnow_server.channel.resources import Post, handle_of, read_replies, read_threads, snippet
from winnow_server.channel.sign_in import stored_credentials
from winnow_server.channel.youtube import YouTube


def video_rows(video: str) -> Iterator[Cells]:
    """Rows under Winnow's usual column names."""
    youtube = _connect()
    if not (about := snippet(next(youtube.videos([video]), {}))):
        raise YouTubeError("videoNotFound")
    owner = about.get("channelId")
    name = about.get("channelTitle")
    handle = handle_of(youtube.channel(owner)) if owner else None
    for post in _posts(youtube, video):
        yield {
            "id": post.id,
            "parent_id": None if post.thread == post.id else post.thread,
            "author": post.author,
            "author_id": post.account,
            "text": post.text,
            "links": post.links.split() if post.links else None,
            "likes": post.likes,
            "published": post.published,
            "by_creator": post.account == owner if owner else None,
            "video": video,
            "video_title": about.get("title"),
            "creator": handle or name,
            "creator_name": name,
        }


def _connect() -> YouTube:
    if key := os.environ.get("WINNOW_YOUTUBE_KEY", "").strip():
        return YouTube(key=key)
    if credentials := stored_credentials():
        return YouTube(credentials)
    raise WinnowError(
        "To fetch a video's comments, put an API key in WINNOW_YOUTUBE_KEY, or run `winnow channel login`. "
        "docs/channel.md shows how to get either."
    )


def _posts(youtube: YouTube, video: str) -> Iterator[Post]:
    page = None
    while True:
        resources, page = youtube.threads(page, videoId=video)
        for thread in read_threads(resources, video):
            yield thread.opener
            try:
                replies = thread.replies if thread.is_whole else list(youtube.replies(thread.opener.id))
            except YouTubeError as error:
                if error.reason != "commentNotFound":
                    raise
                replies = thread.replies  # The thread was deleted a moment ago.
            yield from read_replies(replies, thread.opener)
        if not page:
            return
