"""Every failure, in the one shape that the API promises."""

import traceback
from http import HTTPStatus

import msgspec
from flask import Flask, Response, current_app, request
from werkzeug.exceptions import HTTPException

from winnow_model.cancellation import CancelledError
from winnow_model.errors import WinnowError
from winnow_server.api.messages import MAX_MEGABYTES, Error, ErrorResponse


class ApiError(Exception):
    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status = status
        self.body = msgspec.json.encode(ErrorResponse(Error(code, message)))

    @classmethod
    def from_status(cls, status: int, message: str) -> "ApiError":
        """For refusals that come from Flask or waitress, which have no code of their own."""
        if status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
            return cls(status, "too_large", f"A request may hold {MAX_MEGABYTES} MB in all.")
        return cls(status, HTTPStatus(status).name.lower(), message)


def install(app: Flask) -> None:
    app.register_error_handler(ApiError, _respond)
    app.register_error_handler(HTTPException, _refused_by_flask)
    app.register_error_handler(WinnowError, _unavailable)
    app.register_error_handler(CancelledError, _cancelled)
    app.register_error_handler(Exception, _crashed)


def _respond(error: ApiError) -> Response:
    response = Response(error.body, error.status, mimetype="application/json")
    if error.status == HTTPStatus.UNAUTHORIZED:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _refused_by_flask(error: HTTPException) -> Response:
    response = _respond(ApiError.from_status(error.code or 500, error.description or error.name))
    response.headers.extend(header for header in error.get_headers() if header[0] != "Content-Type")
    return response


def _unavailable(error: WinnowError) -> Response:
    return _respond(ApiError(503, "unavailable", str(error)))


def _cancelled(error: CancelledError) -> Response:
    return _respond(ApiError(408, "cancelled", "The client closed its connection, so the work was stopped."))


def _crashed(error: Exception) -> Response:
    # The exception's own message is left out, because it may quote a comment.
    where = "".join(traceback.format_tb(error.__traceback__))
    current_app.logger.error("%s in %s\n%s", type(error).__name__, request.endpoint, where)
    return _respond(ApiError(500, "internal_error", "Winnow has a bug here. The server's log says where."))
