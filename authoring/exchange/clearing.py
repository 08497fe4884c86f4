"""Takes away what previews and visitors' files leave: rows, packs, games, photos and sounds."""

from datetime import datetime, timedelta

from django.db.models import Q
from django.utils import timezone

from accounts.models import SitePolicy
from authoring import deleting
from authoring.exchange.models import Arrival
from authoring.models import Pack
from authoring.unused_files import named_files
from jobs import Run, every, start
from media import store

# A file that somebody else stored this lately may be about to be named.
_JUST_STORED = timedelta(minutes=5)


def end(arrival: Arrival) -> None:
    """It closes at once. Finding which of its files nothing else names is left to a job."""
    if arrival.visitors_pack:
        deleting.delete(arrival.visitors_pack)
    Arrival.objects.filter(pk=arrival.pk).update(ends_at=timezone.now())
    start(clear_arrivals)


@every(timedelta(minutes=10))
def clear_arrivals(run: Run) -> int:
    now = timezone.now()
    over = Q(ends_at__lte=now)
    if not SitePolicy.current().visitors_open_files:
        over |= Q(editor=None)
    at_work = Q(job__isnull=False, job__finished_at=None)
    keys = list(Arrival.objects.filter(over).exclude(at_work).values_list("pk", flat=True))
    ended = Arrival.objects.filter(pk__in=keys)
    stored_until: dict[str, datetime] = {}
    for arrival in ended.iterator(chunk_size=5):
        store.release(arrival.held)
        if arrival.draft and not arrival.imported_id:
            until = max(arrival.ready_at or now, now - _JUST_STORED)
            stored_until |= dict.fromkeys(arrival.content().files(), until)
    for pack in Pack.objects.filter(visit__in=keys):
        deleting.erase(pack)
    ended.delete()
    if stored_until:
        for name in stored_until.keys() - _still_wanted():
            store.forget(name, unless_after=stored_until[name])
    return len(keys)


def _still_wanted() -> set[str]:
    """Arrivals come first: a name that leaves one meanwhile is by then in a draft."""
    waiting = Arrival.objects.filter(draft__isnull=False).iterator(chunk_size=5)
    return {name for arrival in waiting for name in arrival.content().files()} | set(named_files())
