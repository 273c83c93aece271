"""Read the Data API's resources, any field of which may be missing."""

from typing import Any, NamedTuple

from winnow_model.files.accounts import account_of
from winnow_model.files.exports import unpack
from winnow_model.schema import MAX_CHARACTERS

Resource = dict[str, Any]


class Post(NamedTuple):
    """A comment, under the store's column names."""

    id: str
    video: str
    thread: str
    account: str | None
    author: str | None
    text: str
    links: str | None
    likes: int
    published: str | None


class Thread(NamedTuple):
    """YouTube counts all of a thread's replies, but sends at most five with it."""

    opener: Post
    replies: list[Resource]
    reply_count: int

    @property
    def is_whole(self) -> bool:
        return len(self.replies) >= self.reply_count


def snippet(resource: Resource) -> Resource:
    return resource.get("snippet") or {}


def handle_of(channel: Resource) -> str | None:
    """Older channels have a custom address that is no handle."""
    address = snippet(channel).get("customUrl") or ""
    return address if address.startswith("@") else None


def read_threads(resources: list[Resource], video: str = "") -> list[Thread]:
    """`video` holds where a thread names none."""
    threads = []
    for resource in resources:
        about = snippet(resource)
        opener = about.get("topLevelComment") or {}
        place = about.get("videoId") or snippet(opener).get("videoId") or video
        for post in _posts([opener], place, None):
            replies = (resource.get("replies") or {}).get("comments") or []
            threads.append(Thread(post, replies, int(about.get("totalReplyCount") or 0)))
    return threads


def read_replies(resources: list[Resource], opener: Post) -> list[Post]:
    return _posts(resources, opener.video, opener.id)


def _posts(resources: list[Resource], video: str, thread: str | None) -> list[Post]:
    rows = [row for resource in resources if _is_published(resource) for row in unpack(resource)]
    return [
        Post(
            id=row["id"],
            video=video,
            thread=thread or row["id"],
            account=account_of(row),
            author=row["author"] and _storable(row["author"]),
            text=_storable(row.get("text", "")),
            links=_storable(" ".join(row["links"] or ())) or None,
            likes=int(row.get("likeCount") or 0),
            published=row.get("publishedAt"),
        )
        for row in rows
    ]


def _is_published(comment: Resource) -> bool:
    about = snippet(comment)
    return bool(about and comment.get("id")) and about.get("moderationStatus") in (None, "published")


def _storable(text: str) -> str:
    """Half an emoji is legal in JSON, but not in UTF-8."""
    return text[:MAX_CHARACTERS].encode(errors="replace").decode()
