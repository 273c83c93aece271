"""The real command on a real socket."""

import json
import os
import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection, HTTPException, HTTPResponse
from threading import Event

import pytest

from winnow_server.corrections import Corrections

WINNOW = [sys.executable, "-m", "winnow_server"]
JSON = {"Content-Type": "application/json"}
STALLED_REVIEWS = """
import threading
from winnow_model.reviews import ReviewAnalyser
from winnow_server.cli import main
from winnow_server.models import Models
Models.warm_up = lambda _: None
ReviewAnalyser.load = lambda *_: print("stalled", flush=True) or threading.Event().wait()
main()
"""
ENDLESS_REVIEWS = """
import time
from winnow_model.cancellation import checkpoint
from winnow_model.reviews import ReviewAnalyser
from winnow_server.cli import main
from winnow_server.models import Models
Models.warm_up = lambda _: None
class Analyser:
    def analyse(self, reviews):
        print("working", flush=True)
        while reviews:
            checkpoint()
            time.sleep(0.01)
        return {}
ReviewAnalyser.load = lambda *_: Analyser()
main()
"""


@contextmanager
def running(*command, **environment):
    """The process, and the port that it says it is on."""
    options = {"env": os.environ | environment, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "--port", "0"], **options) as process:
        try:
            yield process, int(re.search(r"http://127\.0\.0\.1:(\d+)", process.stdout.readline())[1])
        finally:
            process.kill()


@pytest.fixture(scope="module")
def port(tmp_path_factory):
    with running(*WINNOW, "serve", WINNOW_HOME=str(tmp_path_factory.mktemp("home"))) as (_, port):
        yield port


def connect(port):
    return closing(HTTPConnection("127.0.0.1", port, timeout=60))


def post(port, path, body):
    with connect(port) as connection:
        connection.request("POST", path, json.dumps(body) if isinstance(body, dict) else body, JSON)
        response = connection.getresponse()
        return response.status, json.load(response)


@pytest.mark.parametrize("chunked", [False, True])
def test_a_client_still_sending_gets_to_read_its_413(port, chunked):
    pieces = [b" " * 2**20] * 40
    status, body = post(port, "/v1/comments", iter(pieces) if chunked else b"".join(pieces))
    assert (status, body["error"]["code"]) == (413, "too_large")


def test_a_body_of_exactly_the_limit_is_served(port):
    assert post(port, "/v1/comments", b'{"comments": []}'.ljust(16 * 2**20)) == (200, {"results": []})


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        (b"Content-Length: 99999999999", 413),
        (b"Content-Length: 99999999\r\nExpect: 100-continue", 413),
        (b"Content-Length: many", 400),
        (b"no colon", 400),
        (b"Cookie: " + b"x" * 300_000, 431),
    ],
    ids=["huge", "huge and polite", "bad length", "bad header", "huge header"],
)
def test_waitress_refuses_at_once_and_in_the_apis_shape(port, headers, status):
    with socket.create_connection(("127.0.0.1", port), timeout=60) as connection:
        connection.sendall(b"POST /v1/comments HTTP/1.1\r\nHost: localhost\r\n" + headers + b"\r\n\r\n")
        response = HTTPResponse(connection)
        response.begin()
        assert (response.status, set(json.load(response)["error"])) == (status, {"code", "message"})


def test_32_clients_at_once_get_the_same_answers_as_one(port):
    def ask(number):
        endpoint = "reviews" if number % 2 else "comments"
        texts = [f"Great sound, {number} stars.", f"Awful. WhatsApp me on +1 202 555 01{number:02}"]
        return post(port, f"/v1/{endpoint}", {endpoint: [{"text": text} for text in texts]})

    with ThreadPoolExecutor(32) as clients:
        together = list(clients.map(ask, range(64)))
    assert together == [ask(number) for number in range(64)]
    assert {status for status, _ in together} == {200}


def test_comments_do_not_wait_for_reviews():
    with running(sys.executable, "-c", STALLED_REVIEWS, "serve") as (process, port), ExitStack() as waiting:
        for _ in range(12):
            waiting.enter_context(connect(port)).request("POST", "/v1/reviews", '{"reviews": []}', JSON)
        assert "stalled" in process.stdout.readline()
        assert post(port, "/v1/comments", {"comments": [{"text": "hello"}]})[0] == 200


def test_work_stops_when_its_client_has_gone():
    endless = '{"reviews": [{"text": "a"}]}'
    with running(sys.executable, "-c", ENDLESS_REVIEWS, "serve") as (process, port):
        with ExitStack() as leaving:
            for _ in range(6):
                leaving.enter_context(connect(port)).request("POST", "/v1/reviews", endless, JSON)
            assert "working" in process.stdout.readline()
        assert post(port, "/v1/reviews", {"reviews": []})[0] == 200


def test_a_kill_loses_no_acknowledged_correction():
    acknowledged, under_way = [], Event()

    def correct_until_killed(port):
        for number in range(10_000):
            status, _ = post(port, "/v1/feedback", {"comment": {"id": number, "text": "x"}, "label": "spam"})
            assert status == 200
            acknowledged.append(number)
            if number == 20:
                under_way.set()

    with ThreadPoolExecutor() as pool, running(*WINNOW, "serve") as (_, port):
        correcting = pool.submit(correct_until_killed, port)
        assert under_way.wait(60)
    assert isinstance(correcting.exception(), OSError | HTTPException)
    assert {row["id"] for row in Corrections().rows()} >= set(acknowledged)


def test_a_taken_port_gives_one_clear_line(port):
    ended = subprocess.run([*WINNOW, "serve", "--port", str(port)], capture_output=True, text=True)
    (line,) = ended.stderr.splitlines()
    assert ended.returncode == 1
    assert f"port {port}" in line
    assert "--port" in line


def test_doctor_recognises_a_running_server(port):
    report = subprocess.run([*WINNOW, "doctor", "--port", str(port)], capture_output=True, text=True)
    assert report.returncode == 0
    assert f"is running on {port}" in report.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_browse_without_a_display_keeps_serving_and_says_what_to_do():
    with running(*WINNOW, "browse", DISPLAY="", WAYLAND_DISPLAY="") as (process, port):
        assert any("in your own browser" in line for line in process.stdout)
        assert post(port, "/v1/comments", {"comments": []})[0] == 200
