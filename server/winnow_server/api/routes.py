"""The endpoints. Their annotations say what they take and give, to the codec and to OpenAPI alike."""

from collections.abc import Callable
from functools import cache
from importlib.metadata import version
from typing import Any, get_type_hints

from flask import Blueprint, Response, current_app

from winnow_model.review_lists import ListClassifier
from winnow_model.schema import Analysis
from winnow_server.api import messages
from winnow_server.api.codec import json_response, read_json
from winnow_server.api.openapi import Operation, describe
from winnow_server.corrections import Correction, Corrections
from winnow_server.models import Models

VERSION = version("winnow")

View = Callable[..., Any]

blueprint = Blueprint("api", __name__)
operations: list[Operation] = []
_list_classifier = cache(ListClassifier.load)


def endpoint(method: str, path: str) -> Callable[[View], View]:
    def register(view: View) -> View:
        hints = get_type_hints(view)
        takes = hints.get("body")

        def respond() -> Response:
            return json_response(view(read_json(takes)) if takes else view())

        blueprint.add_url_rule(path, view.__name__, respond, methods=[method])
        operations.append(Operation(method, path, view.__name__, view.__doc__, takes, hints["return"]))
        return view

    return register


@endpoint("GET", "/v1/health")
def health() -> messages.Health:
    """Say that the server is ready, and with which models."""
    stored = messages.CorrectionsHealth(*_corrections().state())
    return messages.Health(version=VERSION, models=_models().describe(), corrections=stored)


@endpoint("POST", "/v1/comments")
def judge_comments(body: messages.CommentsRequest) -> messages.CommentsResponse:
    """Judge comments of one section."""
    verdicts = _models().spam.judge(
        body.comments, body.video, context=body.context or (), sensitivity=body.sensitivity or "normal"
    )
    return messages.CommentsResponse(_corrections().apply(body.comments, verdicts, body.video))


@endpoint("POST", "/v1/reviews")
def analyse_reviews(body: messages.ReviewsRequest) -> Analysis:
    """Give each review's sentiment, and the gist of them all."""
    return _models().reviews.analyse(body.reviews)


@endpoint("POST", "/v1/review-lists")
def score_lists(body: messages.ReviewListsRequest) -> messages.ReviewListsResponse:
    """Say how much each list of texts reads like reviews."""
    scores = _list_classifier().score([one.texts for one in body.lists])
    return messages.ReviewListsResponse([messages.ListScore(score) for score in scores])


@endpoint("POST", "/v1/feedback")
def correct(body: messages.FeedbackRequest) -> messages.Acknowledgement:
    """Store a correction. It replaces any earlier one for the same comment."""
    _corrections().record(Correction(body.comment, body.video, body.label))
    return messages.Acknowledgement()


@endpoint("DELETE", "/v1/feedback")
def undo_correction(body: messages.UndoRequest) -> messages.Acknowledgement:
    """Forget the correction for a comment, if there is one."""
    _corrections().undo(body.comment, body.video)
    return messages.Acknowledgement()


@blueprint.get("/openapi.json")
def openapi() -> Response:
    return json_response(describe(operations, VERSION))


def _models() -> Models:
    models: Models = current_app.extensions["models"]
    return models


def _corrections() -> Corrections:
    corrections: Corrections = current_app.extensions["corrections"]
    return corrections
