"""Lets one change at a time happen to a class, whether a teacher or the clock makes it."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction
from django.db.models import F

from play.classes.models import SchoolClass


@contextmanager
def alone_with(class_id: UUID) -> Iterator[None]:
    """What was read before is stale inside. A write locks on SQLite and PostgreSQL alike."""
    with transaction.atomic():
        SchoolClass.objects.filter(id=class_id).update(name=F("name"))
        yield
