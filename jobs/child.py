"""A worker that is the server's child process, and lives no longer than the server.

The child imports this module before Django is set up, so models are imported late.
"""

import multiprocessing
import os
import signal
import sys
import threading
import time
from contextlib import suppress
from multiprocessing.connection import Connection

_NICENESS = 10
_WINDOWS_BELOW_NORMAL = 0x4000


class ChildProcess:
    """The server's end. The child says when it is free, and is sent a job's id."""

    def __init__(self) -> None:
        # Windows can't fork, and a fork of a process with threads isn't safe anywhere.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=[theirs], name="jobs", daemon=True)
        self._process.start()
        theirs.close()
        #: When it had loaded Django, on the monotonic clock.
        self.ready_at: float | None = None

    def give(self, job_id: str) -> None:
        with suppress(OSError):  # It has died, which `has_answered` finds out.
            self._pipe.send(job_id)

    def has_answered(self) -> bool:
        """Raises `ChildProcessError` if it has died."""
        try:
            if self.ready_at is None and self._pipe.poll():
                self._pipe.recv()
                self.ready_at = time.monotonic()
            return self.ready_at is not None and self._pipe.poll() and bool(self._pipe.recv())
        except (EOFError, OSError):
            raise ChildProcessError from None

    def end(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()


def give_way_to_play() -> None:
    """Lowers the priority of this process and of those that it starts."""
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _WINDOWS_BELOW_NORMAL)
    else:
        os.nice(_NICENESS)


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Ctrl-C it is the server that ends us.
    threading.Thread(target=_die_with_the_parent, daemon=True).start()
    give_way_to_play()

    import django
    from django.db import close_old_connections

    django.setup()
    from jobs.running import run_job

    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(True)
            job_id = pipe.recv()
            close_old_connections()
            run_job(job_id)


def _die_with_the_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
