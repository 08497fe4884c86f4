"""The link by which a phone adds photos to one draft, with nobody signed in."""

from datetime import timedelta

from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from accounts.models import Editor
from authoring.access import may_edit
from authoring.models import Pack
from authoring.pouch.photos.models import PhoneLink
from media.links import Link, link_to

_LASTS = timedelta(hours=1)


def open_link(pack: Pack, editor: Editor) -> None:
    """Showing the code again gives the same link more time, so her phone's page goes on working."""
    until = timezone.now() + _LASTS
    if not _live().filter(pack=pack, editor=editor).update(expires_at=until):
        PhoneLink.objects.create(pack=pack, editor=editor, expires_at=until)


def close_link(pack: Pack, editor: Editor) -> None:
    PhoneLink.objects.filter(pack=pack, editor=editor).delete()


def link_of(pack: Pack, editor: Editor) -> PhoneLink | None:
    """Only her own, since a colleague's would outlast her role."""
    return _live().filter(pack=pack, editor=editor).order_by("id").first()


def link_with(token: str) -> PhoneLink | None:
    """It works only while its editor could edit the pack herself."""
    link = _live().filter(token=token, editor__is_active=True, pack__deleted_at=None).first()
    return link if link and may_edit(link.editor, link.pack) else None


def address_of(request: HttpRequest, link: PhoneLink | None) -> Link:
    """With no link it is the site's, which reaches just as far."""
    return link_to(request, reverse("photos:phone", args=[link.token]) if link else "/")


def _live() -> QuerySet[PhoneLink]:
    return PhoneLink.objects.filter(expires_at__gt=timezone.now())
