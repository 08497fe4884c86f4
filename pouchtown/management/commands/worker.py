"""`pouchtown worker`: a Celery worker, with beat, for a site that has Redis."""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connections
from django.utils.translation import gettext as _

from jobs.child import give_way_to_play
from media.tracing import model_is_installed
from pouchtown import database

_WORKER = ("--quiet", "worker", "--without-gossip", "--without-mingle", "--without-heartbeat")


class Command(BaseCommand):
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.description = _("Run the jobs of a site that has REDIS_URL, periodic ones too.")
        parser.add_argument(
            "--processes", type=int, default=2, metavar="N", help=_("jobs at a time, by default 2")
        )

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError(
                _("Set REDIS_URL first. Without Redis, `pouchtown serve` runs the jobs itself.")
            )
        if sys.platform == "win32":
            raise CommandError(
                _("Celery has no worker for Windows. Unset REDIS_URL, and `serve` runs the jobs.")
            )
        if options["processes"] < 1:
            raise CommandError(_("--processes must be 1 or more."))
        from celery.signals import worker_ready

        from jobs.broker import HEAVY_QUEUE, QUEUE, app

        database.migrate()
        connections.close_all()
        give_way_to_play()
        worker_ready.connect(_say_ready)
        arguments = [*_WORKER, "--beat", f"--concurrency={options['processes']}"]
        if model_is_installed():
            with _worker_of_one_process(HEAVY_QUEUE):
                app.start([*arguments, f"--queues={QUEUE}"])
        else:
            app.start(arguments)


@contextmanager
def _worker_of_one_process(queue: str) -> Iterator[None]:
    """In a pool, each process would load the model, and a tap would miss the one with its photo."""
    celery = [sys.executable, "-P", "-m", "celery", "-A", "pouchtown", *_WORKER]
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[3])}
    child = subprocess.Popen([*celery, "--concurrency=1", f"--queues={queue}"], env=environment)
    over = threading.Event()

    def stop_with_it() -> None:
        # Its jobs would wait for ever. Whatever restarts this worker then restarts both.
        child.wait()
        if not over.is_set():
            os.kill(os.getpid(), signal.SIGTERM)

    threading.Thread(target=stop_with_it, daemon=True).start()
    try:
        yield
    finally:
        over.set()
        child.terminate()
        child.wait()


def _say_ready(**details: Any) -> None:
    # By now Celery has turned sys.stdout into a log.
    print(_("The worker is ready. Ctrl-C stops it."), file=sys.__stdout__, flush=True)
