"""What `celery -A pouchtown` finds. `pouchtown worker` is the short way to run it."""

import os

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "pouchtown.settings"
django.setup()

from django.conf import settings  # noqa: E402

if not settings.REDIS_URL:
    # Celery would look for another broker, on a port of its own choosing.
    raise SystemExit("Set REDIS_URL first. Without Redis, `pouchtown serve` runs the jobs itself.")

from jobs.broker import app  # noqa: E402

__all__ = ["app"]
