"""A pack's runs of the bots. Each is a job, whose row keeps the result for a week."""

from django.db.models import QuerySet

from authoring.models import Pack
from authoring.town.trials.tasks import play_draft
from jobs import runs_of, start
from jobs.models import Job


def of(pack: Pack) -> QuerySet[Job]:
    """The newest comes first."""
    return runs_of(play_draft, pack=str(pack.pk)).order_by("-created_at")


def set_going(pack: Pack) -> None:
    """A second press starts nothing. A run that is waiting will play the draft as it is by then."""
    last = of(pack).first()
    is_under_way = last and (
        last.status == Job.Status.WAITING
        or (last.status == Job.Status.RUNNING and last.arguments["revision"] == pack.revision)
    )
    if not is_under_way:
        start(play_draft, pack=str(pack.pk), revision=pack.revision)
