"""The ways back for whoever has forgotten her password: by mail, an operator, or the window.

Whoever can read the window that Pouchtown runs in can open the data folder too, so a link that is
printed there gives nobody more than they have.
"""

import sys
from contextlib import suppress
from datetime import datetime, timedelta

from django.conf import settings
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.db.models import Q
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _

from accounts import mail
from accounts.allowances import Allowance, TooMany, network_of
from accounts.models import Editor, name_key_of

BY_AN_OPERATOR = timedelta(days=3)
_BY_MAIL = timedelta(hours=1)

_ASKED_FROM_ADDRESS = Allowance("forgotten", at_once=60, seconds=60)
_MAILS_TO_A_MAILBOX = Allowance("mailbox", at_once=3, seconds=20 * 60)
_THIS_COMPUTER = {"127.0.0.1", "::1", "[::1]", "localhost"}


class _DatedAhead(PasswordResetTokenGenerator):
    """Django has one lifetime for all links. A link that is to last longer is dated later."""

    def __init__(self, lifetime: timedelta) -> None:
        super().__init__()
        self._ahead = lifetime - timedelta(seconds=settings.PASSWORD_RESET_TIMEOUT)

    def _now(self) -> datetime:
        return super()._now() + self._ahead


def link_path(editor: Editor, lifetime: timedelta) -> str:
    """It dies sooner if she signs in, or her password or her email address changes."""
    who = urlsafe_base64_encode(str(editor.pk).encode())
    return reverse("accounts:reset", args=[who, _DatedAhead(lifetime).make_token(editor)])


def mail_links(request: HttpRequest, who: str) -> None:
    """`who` is a name or an email address. Raises `TooMany` whether or not anyone has it."""
    _ASKED_FROM_ADDRESS.spend(network_of(request.META.get("REMOTE_ADDR", "")))
    reachable = Editor.objects.filter(is_active=True).exclude(email="").order_by("id")
    by_mailbox: dict[str, list[Editor]] = {}
    for editor in reachable.filter(Q(name_key=name_key_of(who)) | Q(email__iexact=who)):
        by_mailbox.setdefault(editor.email.lower(), []).append(editor)
    for mailbox, editors in by_mailbox.items():
        with suppress(TooMany):
            _MAILS_TO_A_MAILBOX.spend(mailbox)
            links = [(each, settings.PUBLIC_URL + link_path(each, _BY_MAIL)) for each in editors]
            subject = _("A new password for Pouchtown")
            mail.send(editors[0].email, subject, "accounts/reset_mail.txt", {"links": links})


def is_at_the_window(request: HttpRequest) -> bool:
    """Whether there is a window, and not a log, and the request comes from the same computer."""
    # A proxy's requests come from this computer too, but for another host or another's address.
    host = split_domain_port(request.get_host())[0]
    local = {request.META.get("REMOTE_ADDR"), host} <= _THIS_COMPUTER
    return local and "X-Forwarded-For" not in request.headers and sys.stdout.isatty()


def print_links(request: HttpRequest) -> None:
    """One for each operator, by name: she may have forgotten that too."""
    for operator in Editor.objects.filter(is_superuser=True, is_active=True):
        path = link_path(operator, timedelta(seconds=settings.PASSWORD_RESET_TIMEOUT))
        sentence = _("To choose a new password for %(name)s, open this link:") % {"name": operator}
        print(f"\n{sentence}\n\n    {request.build_absolute_uri(path)}\n", flush=True)
