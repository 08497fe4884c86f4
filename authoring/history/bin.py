"""Deleted packs wait here for a while, and are then erased."""

import math
from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import Editor
from authoring import deleting
from authoring.access import packs_of
from authoring.models import Pack

KEPT_FOR = timedelta(days=30)


@dataclass(frozen=True)
class _Binned:
    pk: UUID
    title: str
    #: A day that has begun counts, so it is 0 only once the pack is due.
    days_left: int


def bin_of(editor: Editor) -> QuerySet[Pack]:
    return packs_of(editor).exclude(deleted_at=None)


def contents_of_the_bin(editor: Editor) -> list[_Binned]:
    """The last to be deleted comes first."""
    rows = bin_of(editor).order_by("-deleted_at").values_list("pk", "draft__title", "deleted_at")
    return [
        _Binned(pk, str(title).strip() or gettext("Untitled pack"), _days_left(deleted_at))
        for pk, title, deleted_at in rows
        if deleted_at
    ]


def erase_those_due() -> int:
    """A starter that an operator has deleted stays in the bin, or it would be added again."""
    due = Pack.objects.filter(deleted_at__lte=timezone.now() - KEPT_FOR)
    return erase_all(due.filter(starter="") | due.exclude(owner=None))


def erase_all(packs: QuerySet[Pack]) -> int:
    """Each in a transaction of its own, and only if it has not been restored meanwhile."""
    count = 0
    for pack_id in list(packs.values_list("pk", flat=True)):
        with transaction.atomic():
            if packs.filter(pk=pack_id).update(revision=F("revision")):
                deleting.erase(Pack.objects.get(pk=pack_id))
                count += 1
    return count


def _days_left(deleted_at: datetime) -> int:
    return max(0, math.ceil((deleted_at + KEPT_FOR - timezone.now()) / timedelta(days=1)))
