"""A scripted server, for tests that need to know each verdict or to have the server misbehave."""
# ruff: noqa: N802  (http.server chooses the names)

import json
import threading
from importlib.metadata import version

from e2e.harness.sites import BackgroundServer, QuietHandler
from e2e.harness.winnow_process import free_port

REASON = "Asks you to make contact elsewhere."


class Handler(QuietHandler):
    def do_GET(self):
        self.reply({"status": "ok", "version": self.server.script.version})

    def do_POST(self):
        script = self.server.script
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path == "/v1/feedback":
            script.feedback.append((self.command, body["comment"]["id"], body.get("label")))
            script.corrections[body["comment"]["id"]] = body.get("label")
            return self.reply({"status": "ok"})
        script.requests.append(body)
        if body["video"].get("id") in script.slow_videos:
            script.released.wait()
        return self.reply({"results": [script.verdict(comment, body) for comment in body["comments"]]})

    def do_DELETE(self):
        self.do_POST()

    def reply(self, data):
        script = self.server.script
        status = 200
        if script.token and self.headers["Authorization"] != f"Bearer {script.token}":
            status, data = 401, {"error": {"code": "unauthorized", "message": "Needs a token."}}
        elif script.failure and self.command != "GET":
            status, data = 503, {"error": {"code": "unavailable", "message": script.failure}}
        self.answer(status, json.dumps(data).encode(), "application/json")


class StandIn:
    def __init__(self):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.version = version("winnow")
        self.token = self.failure = self.server = None
        self.is_spam = lambda comment, request: "WhatsApp" in comment["text"]
        self.reason = REASON
        self.requests = []
        self.feedback = []
        self.corrections = {}
        self.slow_videos = set()
        self.released = threading.Event()

    def verdict(self, comment, request):
        if label := self.corrections.get(comment["id"]):
            return {
                "id": comment["id"],
                "spam": label == "spam",
                "reasons": [{"code": "correction", "text": ""}],
            }
        if not self.is_spam(comment, request):
            return {"id": comment["id"], "spam": False, "score": 0, "kind": None, "reasons": []}
        reasons = [{"code": "contact", "text": self.reason}]
        return {"id": comment["id"], "spam": True, "score": 1, "kind": "scam", "reasons": reasons}

    def sent(self):
        """The latest form of each comment that was sent for a verdict, by id."""
        return {comment["id"]: comment for request in self.requests for comment in request["comments"]}

    def start(self):
        self.server = BackgroundServer(Handler, self.port)
        self.server.script = self
        self.server.start()

    def stop(self):
        self.released.set()
        if self.server:
            self.server.stop()
        self.server = None
