"""The calls that Winnow makes to the YouTube Data API, with their costs and retries."""

import logging
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from http.client import HTTPException
from time import sleep
from typing import Any

import msgspec

from winnow_model.errors import WinnowError
from winnow_model.extras import import_extra
from winnow_server.channel.batches import batched
from winnow_server.channel.errors import YouTubeError
from winnow_server.channel.quota import LIST_COST, MODERATION_COST, MOST_IDS
from winnow_server.channel.resources import Resource

discovery = import_extra("googleapiclient.discovery", "youtube")
client_errors = import_extra("googleapiclient.errors", "youtube")
auth_errors = import_extra("google.auth.exceptions", "youtube")
auth_http = import_extra("google_auth_httplib2", "youtube")
httplib2 = import_extra("httplib2", "youtube")

# The client's warnings repeat Winnow's errors, and may quote an address that holds the API key.
logging.getLogger("googleapiclient").setLevel(logging.ERROR)

TIMEOUT_SECONDS = 30
PAUSES = (0.5, 1, 2, 4)
PAGE_SIZE = 100
# With more reply ids than this the address gets so long that the client turns the GET into a POST.
MOST_IDS_IN_A_LOOKUP = 25


class YouTube:
    """For one thread at a time. `spend` is told the quota cost of each request, failed ones too."""

    def __init__(self, credentials: Any = None, key: str | None = None) -> None:
        self.spend: Callable[[int], None] = lambda units: None
        root = os.environ.get("WINNOW_YOUTUBE_URL")
        http = httplib2.Http(timeout=TIMEOUT_SECONDS)
        # Given its own `http`, the client never looks for credentials of the machine.
        self._service = discovery.build(
            "youtube",
            "v3",
            http=auth_http.AuthorizedHttp(credentials, http) if credentials else http,
            developerKey=key,
            static_discovery=True,
            client_options={"api_endpoint": f"{root.rstrip('/')}/"} if root else None,
        )
        self._threads, self._comments = self._service.commentThreads(), self._service.comments()

    def my_channel(self) -> Resource:
        for channel in self._list(self._service.channels(), part="snippet", mine=True)[0]:
            return channel
        raise WinnowError("This Google account has no channel. Run `winnow channel login`, and pick one.")

    def channel(self, channel_id: str) -> Resource:
        return next(iter(self._list(self._service.channels(), part="snippet", id=channel_id)[0]), {})

    def videos(self, ids: Sequence[str]) -> Iterator[Resource]:
        for batch in batched(ids, MOST_IDS):
            yield from self._list(self._service.videos(), part="snippet", id=",".join(batch))[0]

    def threads(self, page: str | None, **scope: str) -> tuple[list[Resource], str | None]:
        """One page of published threads, newest first, and the token of the next."""
        return self._list(
            self._threads, part="snippet,replies", maxResults=PAGE_SIZE, pageToken=page, **scope
        )

    def replies(self, thread: str) -> Iterator[Resource]:
        page = None
        while True:
            replies, page = self._list(
                self._comments, part="snippet", parentId=thread, maxResults=PAGE_SIZE, pageToken=page
            )
            yield from replies
            if not page:
                return

    def existing(self, ids: Sequence[str]) -> set[str]:
        return {
            comment["id"]
            for batch in batched(ids, MOST_IDS_IN_A_LOOKUP)
            for comment in self._list(self._comments, part="id", id=",".join(batch))[0]
        }

    def moderate(self, ids: Sequence[str], status: str, *, ban: bool) -> None:
        request = self._comments.setModerationStatus(
            id=",".join(ids), moderationStatus=status, banAuthor=ban or None
        )
        # A batch that cannot be processed is better split by the caller than sent again.
        self._execute(request, MODERATION_COST, second_chance=len(ids) == 1)

    def _list(self, collection: Any, **parameters: object) -> tuple[list[Resource], str | None]:
        page = self._execute(collection.list(**parameters), LIST_COST, second_chance=True)
        if not isinstance(page, dict):
            raise YouTubeError("notJson", "the answer is not the API's. Is a proxy in the way?", 200)
        return page.get("items") or [], page.get("nextPageToken")

    def _execute(self, request: Any, cost: int, *, second_chance: bool) -> Any:
        pauses, is_in_doubt = list(PAUSES), False
        while True:
            try:
                return self._attempt(request, cost)
            except YouTubeError as error:
                # That a retry is refused says nothing of the attempt whose answer was lost.
                error.is_in_doubt = is_in_doubt = is_in_doubt or error.is_in_doubt
                if error.reason == "processingFailure" and second_chance and pauses:
                    second_chance = False
                elif not error.is_passing or not pauses:
                    raise
            sleep(pauses.pop(0))

    def _attempt(self, request: Any, cost: int) -> Any:
        self.spend(cost)
        try:
            return request.execute()
        except client_errors.HttpError as error:
            raise _refusal(error) from None
        except auth_errors.RefreshError as error:
            if error.retryable:
                raise YouTubeError("noAnswer", "the sign-in could not be renewed.") from None
            raise YouTubeError("authError", status=401) from None
        except (OSError, HTTPException, httplib2.HttpLib2Error, auth_errors.TransportError) as error:
            raise YouTubeError("noAnswer", f"{error}.") from None


def _refusal(error: Any) -> YouTubeError:
    reason = "httpError"
    with suppress(ValueError, LookupError, TypeError):  # A gateway's error page names no reason.
        reason = msgspec.json.decode(error.content)["error"]["errors"][0]["reason"]
    return YouTubeError(reason, error.reason, error.status_code)
