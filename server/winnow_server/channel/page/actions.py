"""What the page can do. Only `send` reaches YouTube, and only with the plan that the creator saw."""

from threading import Lock

import msgspec
from flask import Blueprint, current_app

from winnow_server.api.codec import read_json
from winnow_server.api.errors import ApiError
from winnow_server.channel import decisions
from winnow_server.channel.decisions import Decision
from winnow_server.channel.page.views import Ids
from winnow_server.channel.plan import Plan
from winnow_server.channel.store import open_store

Answer = dict[str, object]

blueprint = Blueprint("actions", __name__)
_sending = Lock()


class Choice(Ids):
    decision: Decision


class Confirmation(msgspec.Struct):
    fingerprint: str


@blueprint.post("/decide")
def decide() -> Answer:
    choice = read_json(Choice)
    with open_store() as store:
        spared = (
            []
            if choice.decision == "keep"
            else Plan.of(store, dict.fromkeys(choice.ids, choice.decision)).spared
        )
        ids = [each for each in choice.ids if each not in spared]
        decisions.teach(store, ids, choice.decision, current_app.extensions["corrections"])
        decisions.decide(store, ids, choice.decision)
    return {}


@blueprint.post("/undo")
def undo() -> Answer:
    with open_store() as store:
        decisions.undo(store, read_json(Ids).ids, current_app.extensions["corrections"])
    return {}


@blueprint.post("/discard")
def discard() -> Answer:
    with open_store() as store:
        waiting = [row[0] for row in store.execute("SELECT id FROM pending")]
        decisions.undo(store, waiting, current_app.extensions["corrections"])
    return {}


@blueprint.get("/plan")
def show_plan() -> Answer:
    with open_store() as store:
        plan = Plan.of_pending(store)
    return {"steps": plan.steps(), "notes": plan.notes, "fingerprint": plan.fingerprint}


@blueprint.post("/send")
def send() -> Answer:
    from winnow_server.channel.sending import Sending
    from winnow_server.channel.sign_in import connect

    with _sending, open_store() as store:
        plan = Plan.of_pending(store)
        if plan.fingerprint != read_json(Confirmation).fingerprint:
            raise ApiError(409, "plan_changed", "Your decisions have changed since. Nothing was sent.")
        sending = Sending(store, connect(store))
        sending.run(plan)
    return {"lines": sending.lines(), "error": sending.error and str(sending.error)}
