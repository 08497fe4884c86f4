"""The way back for an operator who has forgotten her password, and has no mail server.

A link is printed in the window that Pouchtown runs in. Whoever can read that window can open the
data folder too, so the link gives nobody more than they have.
"""

import sys

from django.contrib.auth.tokens import default_token_generator
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _

from accounts.models import Editor

_THIS_COMPUTER = {"127.0.0.1", "::1", "[::1]", "localhost"}


def is_at_the_window(request: HttpRequest) -> bool:
    """Whether there is a window, and not a log, and the request comes from the same computer."""
    # A proxy's requests come from this computer too, but for another host or another's address.
    host = split_domain_port(request.get_host())[0]
    local = {request.META.get("REMOTE_ADDR"), host} <= _THIS_COMPUTER
    return local and "X-Forwarded-For" not in request.headers and sys.stdout.isatty()


def print_links(request: HttpRequest) -> None:
    """One for each operator, by name: she may have forgotten that too."""
    for operator in Editor.objects.filter(is_superuser=True, is_active=True):
        who = urlsafe_base64_encode(str(operator.pk).encode())
        path = reverse("accounts:reset", args=[who, default_token_generator.make_token(operator)])
        sentence = _("To choose a new password for %(name)s, open this link:") % {"name": operator}
        print(f"\n{sentence}\n\n    {request.build_absolute_uri(path)}\n", flush=True)
