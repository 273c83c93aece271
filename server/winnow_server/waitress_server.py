"""Run the app under waitress, with the API's error shape and a lane of their own for reviews."""

import ctypes
import gc
import logging
import socket
import sys
import time
from contextlib import suppress
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.adjustments import Adjustments
from waitress.channel import HTTPChannel
from waitress.server import TcpWSGIServer
from waitress.task import ErrorTask, ThreadedTaskDispatcher

from winnow_model.cancellation import cancellable
from winnow_server.api.errors import ApiError
from winnow_server.api.messages import MAX_BYTES
from winnow_server.api.routes import VERSION

CHUNK_BYTES = 2**18
DRAIN_SECONDS = 10
REVIEW_THREADS = 2
CANCELLABLE = ("/v1/comments", "/v1/reviews")  # A correction is stored even if its sender has gone.
# A client that closes only its sending half looks as if it had gone, so a quick job is never cancelled.
GRACE_SECONDS = 0.5
M_ARENA_MAX = -8  # From glibc's malloc.h.


class Drain(wasyncore.dispatcher):
    """Discards the rest of a refused request. Closing at once would reset the connection, answer unread."""

    def __init__(self, connection: socket.socket, connections: Any) -> None:
        connection.shutdown(socket.SHUT_WR)
        super().__init__(connection.dup(), connections)
        self.deadline = time.monotonic() + DRAIN_SECONDS

    def writable(self) -> bool:
        return time.monotonic() > self.deadline

    def handle_read(self) -> None:
        self.recv(CHUNK_BYTES)

    def handle_write(self) -> None:
        self.close()

    def handle_close(self) -> None:
        self.close()


class Refusal(ErrorTask):
    """Waitress's own answer to a request that never reaches the app."""

    channel: "Channel"
    request: Any

    def execute(self) -> None:
        cause = self.request.error
        body = ApiError.from_status(cause.code, cause.body).body
        self.status = f"{cause.code} {cause.reason}"
        self.response_headers = [("Content-Type", "application/json")]
        self.content_length = len(body)
        self.set_close_on_finish()
        self.channel.refused = True
        self.write(body)


class Channel(HTTPChannel):
    error_task_class = Refusal
    refused = False
    _map: Any

    def send_continue(self) -> None:
        if self.request and not self.request.error:
            super().send_continue()

    def service(self) -> None:
        """Work for a client that has gone would hold up the others."""
        request: Any = self.requests[0]
        is_cancellable = not request.error and request.path in CANCELLABLE
        with cancellable(lambda: is_cancellable and self._client_has_gone()):
            super().service()

    def _client_has_gone(self) -> bool:
        if time.time() - self.last_activity < GRACE_SECONDS:
            return False
        try:
            return not (self.socket and self.socket.recv(1, socket.MSG_PEEK))
        except OSError as error:
            return not isinstance(error, BlockingIOError)

    def handle_close(self) -> None:
        if self.refused and self.socket:
            with suppress(OSError):
                Drain(self.socket, self._map)
        super().handle_close()


class Server(TcpWSGIServer):
    """Reviews queue for threads of their own, so however many arrive, comments never wait for one."""

    channel_class = Channel

    def __init__(self, app: Flask, listener: socket.socket) -> None:
        _share_one_heap()
        settings = Adjustments(
            ident=f"Winnow/{VERSION}",
            max_request_body_size=MAX_BYTES + 1,
            recv_bytes=CHUNK_BYTES,
            # Past these sizes waitress would spill people's text into temporary files.
            inbuf_overflow=sys.maxsize,
            outbuf_overflow=sys.maxsize,
        )
        address = (listener.family, listener.type, listener.proto, listener.getsockname())
        super().__init__(app, _sock=listener, adj=settings, sockinfo=address, bind_socket=False)
        self.app = app
        self.review_lane = ThreadedTaskDispatcher()
        self.review_lane.set_thread_count(REVIEW_THREADS)

    @property
    def url(self) -> str:
        host, port = self.getsockname()
        return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"

    def add_task(self, task: Any) -> None:
        request = task.requests[0]
        is_review = not request.error and request.path == "/v1/reviews"
        (self.review_lane if is_review else self.task_dispatcher).add_task(task)

    def run(self) -> None:
        # A comment request takes the interpreter's lock many times, and by default would wait 5 ms
        # for each while a long job holds it. Windows rounds less than a millisecond to a busy wait.
        sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.0002)
        # What is loaded by now stays for good, so large batches need not pay for searching it for garbage.
        gc.freeze()
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        super().run()


def _share_one_heap() -> None:
    """glibc gives each thread a heap that keeps all that its largest request needed: 200 MB over them all."""
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "mallopt"):
        libc.mallopt(M_ARENA_MAX, 1)
