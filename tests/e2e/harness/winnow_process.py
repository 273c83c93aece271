"""The real `winnow serve`, on a free port and with a data folder of its own."""

import os
import socket
import subprocess
import sysconfig
import time
from pathlib import Path


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class WinnowProcess:
    def __init__(self, home):
        self.home = home
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process = None

    def start(self):
        command = [Path(sysconfig.get_path("scripts")) / "winnow", "serve", "--port", str(self.port)]
        self.process = subprocess.Popen(command, env={**os.environ, "WINNOW_HOME": str(self.home)})
        while not self._is_listening():
            assert self.process.poll() is None, "winnow serve ended at once"
            time.sleep(0.05)

    def stop(self):
        if self.process:
            self.process.terminate()
            self.process.wait()

    def _is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
