"""Clears finished jobs away."""

from datetime import timedelta

from django.utils import timezone

from jobs.definitions import Run, every, periods
from jobs.models import Job

_KEPT_FOR = timedelta(days=7)


@every(timedelta(days=1))
def clear_finished(run: Run) -> int:
    now = timezone.now()
    old = Job.objects.filter(finished_at__lt=now - _KEPT_FOR)
    for name, period in periods().items():
        # Its row is what keeps a periodic job from starting again within its period.
        old = old.exclude(name=name, created_at__gte=now - period)
    return old.delete()[1].get(Job._meta.label, 0)
