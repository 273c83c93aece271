"""JSON to typed messages and back."""

import re
from typing import TypeVar

import msgspec
from flask import Response, request

from winnow_model.cancellation import checkpoint
from winnow_server.api.errors import ApiError

Message = TypeVar("Message")

# Escaped backslashes and whole pairs are matched first, so that what is captured stands alone.
SURROGATE_ESCAPE = re.compile(rb"\\(?:\\|ud[89ab]..\\ud[c-f]..|(ud[89a-f][0-9a-f]{2}))", re.IGNORECASE)


def read_json(shape: type[Message]) -> Message:
    checkpoint()  # The request may have waited long in a queue.
    if not request.is_json:
        raise ApiError(415, "not_json", "Send JSON, with `Content-Type: application/json`.")
    try:
        return _decode(request.get_data(cache=False), shape)
    except msgspec.ValidationError as error:
        raise ApiError(422, "invalid_request", str(error)) from error
    except msgspec.DecodeError as error:
        raise ApiError(400, "malformed_json", str(error)) from error
    except UnicodeDecodeError as error:
        raise ApiError(400, "malformed_json", "The body is not UTF-8.") from error
    except RecursionError as error:
        raise ApiError(400, "malformed_json", "The JSON is nested too deeply.") from error


def json_response(message: object) -> Response:
    return Response(msgspec.json.encode(message), mimetype="application/json")


def _decode(body: bytes, shape: type[Message]) -> Message:
    """Half an emoji is legal JSON that msgspec refuses. U+FFFD takes its place, so offsets hold."""
    try:
        return msgspec.json.decode(body, type=shape)
    except msgspec.ValidationError:
        raise
    except msgspec.DecodeError:
        mended = SURROGATE_ESCAPE.sub(lambda escape: rb"\ufffd" if escape[1] else escape[0], body)
        return msgspec.json.decode(mended, type=shape)
