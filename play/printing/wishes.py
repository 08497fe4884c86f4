"""A kit that somebody wants: whether it is there, and having it made if it isn't.

Anybody may ask, so visitors together get only a short queue and a share of the workers' time.
"""

import hashlib
import json
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from django.utils import timezone

from authoring.versions import Published
from jobs import runs_of, start
from jobs.models import Job
from media.kits.choices import Choices
from media.kits.edition import edition
from media.links import Link
from play.printing.tasks import print_kit

_MOST_UNFINISHED = 3
WINDOW, _VISITORS_SHARE = timedelta(minutes=10), timedelta(minutes=5)


@dataclass(frozen=True)
class Wish:
    published: Published
    choices: Choices
    companion: Link

    @cached_property
    def digest(self) -> str:
        """Of all that settles how the kit looks."""
        settled_by = [self.choices.as_json(), self.companion.url, edition()]
        return hashlib.sha256(json.dumps(settled_by, sort_keys=True).encode()).hexdigest()[:24]

    @property
    def name(self) -> str:
        return name_on_the_shelf(self.published, self.digest)

    def job(self) -> Job | None:
        """Its latest, unless that went well: then the kit is on the shelf, or has left it."""
        latest = runs_of(print_kit, name=self.name).order_by("created_at").last()
        return latest if latest and latest.status != Job.Status.DONE else None

    def have_made(self, *, for_an_editor: bool) -> Job | None:
        """None if it has to wait for others."""
        unfinished = runs_of(print_kit).filter(finished_at=None).count()
        if unfinished >= _MOST_UNFINISHED * (2 if for_an_editor else 1):
            return None
        if not for_an_editor and _time_spent() >= _VISITORS_SHARE:
            return None
        choices, link = self.choices.as_json(), self.companion.url
        return start(
            print_kit, name=self.name, version=self.published.id, choices=choices, link=link
        )


def name_on_the_shelf(published: Published, digest: str) -> str:
    return f"{published.key}-{digest}"


def _time_spent() -> timedelta:
    lately = runs_of(print_kit).filter(finished_at__gte=timezone.now() - WINDOW)
    times = lately.values_list("started_at", "finished_at")
    return sum((end - begin for begin, end in times if begin and end), timedelta())
