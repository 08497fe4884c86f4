"""How much of other people's files a site takes, and for how long."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from accounts.allowances import Allowance, TooMany, network_of
from accounts.models import Editor
from authoring.exchange.models import Arrival
from games.packs import limits

PREVIEW_KEPT_FOR = timedelta(hours=1)
PREVIEWS_AT_ONCE = 3

VISIT_HOURS = 24
VISITOR_MEGABYTES = 30
_VISITS_AT_ONCE = 50
#: So that visitors' files never keep an editor's photos waiting for long.
_VISITORS_JOBS_AT_ONCE = 3
_TRIES = Allowance("open a pack file", at_once=10, seconds=600)


class NotNow(Exception):
    """Its text is for the visitor."""


def most_bytes(*, is_visitor: bool) -> int:
    return VISITOR_MEGABYTES * 1_000_000 if is_visitor else limits.MAX_UNPACKED_BYTES


def current(editor: Editor | None) -> QuerySet[Arrival]:
    """Hers, or with None those of all visitors."""
    return Arrival.objects.filter(editor=editor, ends_at__gt=timezone.now())


def count_a_try(address: str) -> None:
    """A refused file counts too, since reading it was work."""
    try:
        _TRIES.spend(network_of(address))
    except TooMany as wait:
        words = gettext(
            "Many files were opened from your network just now. Try again in %(count)d minutes."
        )
        raise NotNow(words % {"count": wait.seconds // 60}) from None


def refuse_a_crowd() -> None:
    """Ask, and add the arrival, in one `her_turn`."""
    if current(None).count() >= _VISITS_AT_ONCE:
        words = gettext(
            "This site already holds %(count)d packs that visitors have opened, which is its limit."
            " Try again tomorrow, or sign in and import the file."
        )
        raise NotNow(words % {"count": _VISITS_AT_ONCE})
    unfinished = Arrival.objects.filter(editor=None, job__isnull=False, job__finished_at=None)
    if unfinished.count() >= _VISITORS_JOBS_AT_ONCE:
        raise NotNow(gettext("Other visitors’ files are being opened. Try again in a minute."))
