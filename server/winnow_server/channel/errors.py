"""What can go wrong with a request to YouTube, in words that say what to do."""

from winnow_model.errors import WinnowError

ADVICE = {
    "quotaExceeded": "Today's YouTube quota is spent. It is renewed at midnight, Pacific Time.",
    "authError": "The sign-in to YouTube has expired or was revoked. Run `winnow channel login`.",
    "insufficientPermissions": "This sign-in may not manage comments. Run `winnow channel login`.",
    "accessNotConfigured": "Enable the YouTube Data API v3 in your Google Cloud project.",
    "commentsDisabled": "Comments are turned off.",
    "videoNotFound": "YouTube has no such video, or it is private.",
}


class YouTubeError(WinnowError):
    """`reason` is the API's own code, such as quotaExceeded. `status` is None if no answer came.

    If it `is_in_doubt`, YouTube may have carried the request out all the same.
    """

    def __init__(self, reason: str, detail: str = "", status: int | None = None) -> None:
        plain = f"YouTube answered {status}" if status else "YouTube could not be reached"
        super().__init__(f"{ADVICE.get(reason) or f'{plain}: {detail}'} ({reason})")
        self.reason = reason
        self.status = status
        self.is_in_doubt = status is None or status >= 500

    @property
    def is_passing(self) -> bool:
        """Whether the same request may succeed in a moment."""
        if self.reason in ("quotaExceeded", "authError"):
            return False
        busy = self.reason in ("rateLimitExceeded", "userRateLimitExceeded")
        return busy or self.status is None or self.status == 429 or self.status >= 500

    @property
    def is_about_the_item(self) -> bool:
        """Whether requests for other videos or comments may still succeed."""
        return self.status == 404 or self.reason in (
            "commentsDisabled",
            "operationNotSupported",
            "processingFailure",
        )
