"""A real Redis on a free loopback port, for benchmarks and for tests."""

import shutil
import socket
import subprocess
import time
from pathlib import Path

from benchmarks.figures import LeftOut
from benchmarks.server import free_port


class RedisServer:
    """It keeps its port from `stop` to `start`. It saves nothing, so every message is lost."""

    def __init__(self, folder: Path) -> None:
        if not shutil.which("redis-server"):
            raise LeftOut("This needs redis-server.")
        self._folder, self._port = folder, free_port()
        self.url = f"redis://127.0.0.1:{self._port}/0"
        self.process: subprocess.Popen[bytes] | None = None

    def start(self) -> "RedisServer":
        self.process = subprocess.Popen(
            ["redis-server", "--bind", "127.0.0.1", "--port", str(self._port), "--save", ""],
            cwd=self._folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
        )
        give_up = time.monotonic() + 120
        while not self._answers():
            is_coming = self.process.poll() is None and time.monotonic() < give_up
            assert is_coming, "Redis did not start."
            time.sleep(0.03)
        return self

    def stop(self) -> None:
        if self.process:
            self.process.kill()
            self.process.wait()

    def _answers(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self._port)) == 0
