"""Deletes the rooms that nobody plays in any more. Their results stay."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from play.models import Device, Room
from play.results.summing import bring_up_to_date

IDLE_DAYS = 30
#: A class's paused games must last through the summer holidays.
IDLE_DAYS_IN_A_CLASS = 120

_AT_A_TIME = 200


def delete_idle_rooms() -> int:
    now, deleted = timezone.now(), 0
    lately = now - timedelta(days=IDLE_DAYS)
    idle = Room.objects.filter(
        Q(is_in_class=False, moved_at__lt=lately)
        | Q(moved_at__lt=now - timedelta(days=IDLE_DAYS_IN_A_CLASS))
    ).exclude(id__in=Device.objects.filter(heard_at__gte=lately).values("room"))
    # In small parts, so that no child's move waits long for the database.
    while ids := list(idle.values_list("id", flat=True)[:_AT_A_TIME]):
        bring_up_to_date(idle.filter(id__in=ids))
        deleted += idle.filter(id__in=ids).delete()[1].get("play.Room", 0)
    return deleted
