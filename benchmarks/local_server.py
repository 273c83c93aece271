"""The real `winnow serve`, on a free port and with an empty data folder, and a client for it."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlsplit

import psutil


@dataclass
class LocalServer:
    process: psutil.Process
    connection: HTTPConnection

    @property
    def port(self) -> int:
        return self.connection.port

    def post(self, path: str, body: object) -> Any:
        """Encoding the request and decoding the answer are part of what a user waits for."""
        self.connection.request("POST", path, json.dumps(body).encode(), {"Content-Type": "application/json"})
        response = self.connection.getresponse()
        answer = json.load(response)
        if response.status != 200:
            raise RuntimeError(answer)
        return answer

    def megabytes(self) -> float:
        return self.process.memory_info().rss / 1e6


@contextmanager
def local_server(program: Sequence[str] = ("-m", "winnow_server")) -> Iterator[LocalServer]:
    command = [sys.executable, *program, "serve", "--port", "0"]
    with (
        TemporaryDirectory() as home,
        subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=os.environ | {"WINNOW_HOME": home}
        ) as server,
    ):
        assert server.stdout
        try:
            address = urlsplit(server.stdout.readline().split()[4])
            with closing(HTTPConnection(address.netloc)) as connection:
                yield LocalServer(psutil.Process(server.pid), connection)
        finally:
            server.terminate()
