"""An operator's one-time links, each of which makes one account."""

import secrets
from concurrent.futures import Future
from datetime import timedelta

from django.conf import settings
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from accounts import mail
from accounts.models import Editor, Invitation

DAYS = 14


def invite(by: Editor, for_whom: str = "", email: str = "") -> Invitation:
    Invitation.objects.filter(expires_at__lte=timezone.now()).delete()
    return Invitation.objects.create(
        nonce=secrets.token_hex(16),
        for_whom=for_whom,
        email=email,
        made_by=by,
        expires_at=timezone.now() + timedelta(days=DAYS),
    )


def still_open() -> QuerySet[Invitation]:
    """An invitation holds only while whoever made it is an operator."""
    return Invitation.objects.filter(
        expires_at__gt=timezone.now(), made_by__is_active=True, made_by__is_superuser=True
    ).order_by("-id")


def link_path(invitation: Invitation) -> str:
    return reverse("accounts:invited", args=[_token(invitation)])


def with_token(token: str) -> Invitation | None:
    return next((each for each in still_open() if constant_time_compare(token, _token(each))), None)


def use_up(invitation: Invitation) -> bool:
    """Of two requests at once, only one can be the one that deleted the row."""
    return bool(Invitation.objects.filter(pk=invitation.pk).delete()[0])


def send(invitation: Invitation) -> Future[bool]:
    link = settings.PUBLIC_URL + link_path(invitation)
    context = {"name": invitation.made_by, "link": link, "days": DAYS}
    subject = _("Your invitation to Pouchtown")
    return mail.send(invitation.email, subject, "accounts/invitation_mail.txt", context)


def _token(invitation: Invitation) -> str:
    # Mixed with the secret key, so that a copy of the database doesn't give the link away.
    return salted_hmac("accounts.invited", invitation.nonce, algorithm="sha256").hexdigest()[:32]
