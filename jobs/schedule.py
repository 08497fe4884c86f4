"""Starts the periodic jobs that are due."""

from django.conf import settings
from django.utils import timezone

from jobs.definitions import periods
from jobs.models import Job


def start_due() -> None:
    """A site that was switched off makes up for no missed period: it starts each job once."""
    now = timezone.now().timestamp()
    for name, period in periods().items():
        Job.objects.get_or_create(
            name=name,
            period=int(now // period.total_seconds()),
            defaults={"language": settings.LANGUAGE_CODE},
        )
