"""The one exception that callers are meant to show to people."""


class WinnowError(Exception):
    """Something the user can put right. The message names the cause."""
