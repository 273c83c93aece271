"""A channel on YouTube, and what the Data API's methods answer about it."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from html import escape
from itertools import count

CHANNEL = "UCbench0000000000000000A"
HANDLE = "@benchandbevel"
VIDEOS = {
    "dovetails0A": "Dovetails by hand",
    "sharpening0": "Sharpening a chisel",
    "workbench0w": "A workbench",
}
FIRST_VIDEO = next(iter(VIDEOS))
START = datetime(2025, 1, 1, tzinfo=UTC)


class RefusalError(Exception):
    """Its arguments are the HTTP status and the API's reason."""


@dataclass
class Posted:
    id: str
    video: str
    parent: str | None
    author: str
    account: str
    text: str
    likes: int
    published: str
    status: str = "published"


class FakeChannel:
    def __init__(self):
        self.id = CHANNEL
        self.titles = dict(VIDEOS)
        self.comments = {}
        self.disabled = set()
        self.banned = set()
        self.unprocessable = set()
        self._children = defaultdict(list)
        self._numbers = count()

    def post(self, text, author=None, *, video=FIRST_VIDEO, parent=None, account=None, likes=0, at=None):
        number = next(self._numbers)
        author = author or f"@viewer{number}"
        name = f"{parent}.{number:022}" if parent else f"Ugx{number:014}4AaABAg"
        account = account or (CHANNEL if author == HANDLE else f"UC{author[1:]}")
        published = (at or START + timedelta(minutes=number)).strftime("%Y-%m-%dT%H:%M:%SZ")
        video = self.comments[parent].video if parent else video
        self.comments[name] = Posted(name, video, parent, author, account, text, likes, published)
        self._children[parent].append(name)
        return name

    def with_status(self, status):
        return {comment.id for comment in self.comments.values() if comment.status == status}

    def channels_list(self, query):
        return {"items": [{"id": self.id, "snippet": {"title": "Bench and Bevel", "customUrl": HANDLE}}]}

    def videos_list(self, query):
        about = {"channelId": self.id, "channelTitle": "Bench and Bevel"}
        ids = [each for each in query["id"].split(",") if each in self.titles]
        return {"items": [{"id": each, "snippet": about | {"title": self.titles[each]}} for each in ids]}

    def commentthreads_list(self, query):
        video = query.get("videoId")
        if video in self.disabled:
            raise RefusalError(403, "commentsDisabled")
        openers = [each for each in self._shown(None) if video in (None, each.video)]
        return _page(openers, query, self._thread)

    def comments_list(self, query):
        if "id" in query:
            return {"items": [{"id": each} for each in query["id"].split(",") if self._is_shown(each)]}
        if query["parentId"] not in self.comments:
            raise RefusalError(404, "commentNotFound")
        return _page(self._shown(query["parentId"]), query, self._comment)

    def comments_setmoderationstatus(self, query):
        ids, status, ban = query["id"].split(","), query["moderationStatus"], query.get("banAuthor") == "true"
        if ban and status != "rejected":
            raise RefusalError(400, "banWithoutReject")
        if not self.comments.keys() >= set(ids):
            raise RefusalError(404, "commentNotFound")
        if self.unprocessable.intersection(ids):
            raise RefusalError(400, "processingFailure")
        for comment in map(self.comments.get, ids):
            comment.status = status
            self.banned.update([comment.account] if ban else [])

    def _is_shown(self, name):
        return name in self.comments and self.comments[name].status == "published"

    def _shown(self, parent):
        return [self.comments[each] for each in reversed(self._children[parent]) if self._is_shown(each)]

    def _comment(self, comment):
        snippet = {
            "channelId": self.id,
            "textDisplay": escape(comment.text).replace("\n", "<br>"),
            "authorDisplayName": comment.author,
            "authorChannelId": {"value": comment.account},
            "likeCount": comment.likes,
            "publishedAt": comment.published,
        }
        return {
            "id": comment.id,
            "snippet": snippet | ({"parentId": comment.parent} if comment.parent else {}),
        }

    def _thread(self, opener):
        replies = self._shown(opener.id)
        snippet = {
            "videoId": opener.video,
            "topLevelComment": self._comment(opener),
            "totalReplyCount": len(replies),
        }
        some = {"replies": {"comments": list(map(self._comment, replies[-5:]))}} if replies else {}
        return {"id": opener.id, "snippet": snippet} | some


def _page(comments, query, resource):
    """A token names the page's first comment, so that it outlasts newer ones."""
    names, token = [comment.id for comment in comments], query.get("pageToken")
    if token and token not in names:
        raise RefusalError(400, "invalidPageToken")
    start = names.index(token) if token else 0
    end = start + int(query.get("maxResults", 20))
    following = {"nextPageToken": names[end]} if names[end:] else {}
    return {"items": list(map(resource, comments[start:end]))} | following
