"""A ticket proves that whoever shows it uploaded a stored picture. Its bare name proves nothing."""

from django.core import signing
from django.utils.translation import gettext

from authoring.plugin import CannotEdit
from media import store

_SALT = "authoring.town.own_pictures"


def ticket_for(picture: str) -> str:
    return signing.TimestampSigner(salt=_SALT).sign(picture)


def picture_on(ticket: str) -> str:
    """A ticket ends when its picture, if still unused, may have been cleared away."""
    try:
        return signing.TimestampSigner(salt=_SALT).unsign(ticket, max_age=store.KEPT_FOR)
    except signing.BadSignature:
        raise CannotEdit(gettext("That picture is no longer here. Choose it again.")) from None
