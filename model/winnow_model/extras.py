"""Libraries that only some commands need, and that are therefore installed on request."""

from importlib import import_module
from typing import Any

from winnow_model.errors import WinnowError


class MissingExtraError(WinnowError):
    pass


def import_extra(module: str, extra: str) -> Any:
    try:
        return import_module(module)
    except ImportError as error:
        raise MissingExtraError(
            f'This needs the {extra} extra. Install Winnow again with ".[{extra}]" in place of the dot, '
            "as docs/install.md#extras shows."
        ) from error
