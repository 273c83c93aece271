"""A stand-in on loopback for the Data API and for Google's sign-in, with the quota and the errors."""

import json
import sys
from collections import Counter
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import parse_qsl, urlsplit

from channel.discovery import METHODS, check_reply, check_request
from channel.fake_channel import FakeChannel, RefusalError

KEY = "an-api-key"
MODERATE = "comments.setModerationStatus"


class DataApi(ThreadingHTTPServer):
    """`before` and `after` are called with a method's name around its work, and may raise."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.channel = FakeChannel()
        self.tokens = {"access-token"}
        self.refresh_tokens = set()
        self.quota = 10_000
        self.calls = Counter()
        self.faults = []
        self.before = self.after = lambda name: None

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):
            self.faults.append(sys.exception())

    def fail(self, name, *errors):
        """Make the next calls of a method raise these, and succeed where there is None."""
        rest = list(errors)

        def before(called):
            if called == name and rest and (error := rest.pop(0)):
                raise error

        self.before = before

    def answer(self, verb, path, query, bearer):
        method = METHODS[verb, path]
        name = method["id"].removeprefix("youtube.")
        check_request(method, query)
        is_public = verb == "GET" and "mine" not in query
        if bearer not in self.tokens and not (is_public and query.get("key") == KEY):
            raise RefusalError(401, "authError")
        cost = 50 if name == MODERATE else 1
        if cost > self.quota:
            raise RefusalError(403, "quotaExceeded")
        self.quota -= cost
        self.calls[name] += 1
        self.before(name)
        reply = getattr(self.channel, name.replace(".", "_").lower())(query)
        self.after(name)
        if reply is not None:
            check_reply(reply, method["response"])
        return reply

    def oauth(self, path, form):
        if path == "/revoke":
            self.tokens.clear()
            self.refresh_tokens.discard(form["token"])
            return 200, {}
        if form.get("code") == "granted":
            self.refresh_tokens.add("refresh-token")
        elif form.get("refresh_token") not in self.refresh_tokens:
            return 400, {"error": "invalid_grant"}
        self.tokens.add(token := f"access-token-{len(self.tokens)}")
        return 200, {"access_token": token, "refresh_token": "refresh-token", "expires_in": 3599}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        form = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        bearer = self.headers.get("Authorization", "").removeprefix("Bearer ")
        try:
            if address.path in ("/token", "/revoke"):
                status, reply = self.server.oauth(address.path, dict(parse_qsl(form)))
            else:
                reply = self.server.answer(self.command, address.path, dict(parse_qsl(address.query)), bearer)
                status = 204 if reply is None else 200
        except RefusalError as refusal:
            status, reason = refusal.args
            reply = {"error": {"code": status, "message": "Refused.", "errors": [{"reason": reason}]}}
        body = b"" if reply is None else json.dumps(reply).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def do_POST(self):
        self.do_GET()

    def log_message(self, *arguments):
        pass


@contextmanager
def running_api():
    with DataApi() as api:
        Thread(target=api.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield api
        finally:
            api.shutdown()
    assert not api.faults
