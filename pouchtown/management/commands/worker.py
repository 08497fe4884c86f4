"""`pouchtown worker`: a Celery worker, with beat, for a site that has Redis."""

import sys
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connections
from django.utils.translation import gettext as _

from jobs.child import give_way_to_play
from pouchtown import database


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

        from jobs.broker import app

        database.migrate()
        connections.close_all()
        give_way_to_play()
        worker_ready.connect(_say_ready)
        alone = ["--without-gossip", "--without-mingle", "--without-heartbeat"]
        processes = f"--concurrency={options['processes']}"
        app.start(["--quiet", "worker", "--beat", processes, *alone])


def _say_ready(**details: Any) -> None:
    # By now Celery has turned sys.stdout into a log.
    print(_("The worker is ready. Ctrl-C stops it."), file=sys.__stdout__, flush=True)
