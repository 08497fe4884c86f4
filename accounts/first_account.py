"""The one-time link that makes a site's first account, in place of a default password."""

import secrets

from django.db import transaction
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from accounts.models import Editor, FirstAccountLink


def link_path() -> str | None:
    """The link's path, the same each time until it is used. None once there is an account."""
    if Editor.objects.exists():
        FirstAccountLink.objects.all().delete()
        return None
    link, _ = FirstAccountLink.objects.get_or_create(
        pk=1, defaults={"nonce": secrets.token_hex(16)}
    )
    return reverse("accounts:first", args=[_token(link)])


def is_open(token: str) -> bool:
    link = FirstAccountLink.objects.first()
    if link is None or Editor.objects.exists():
        return False
    return constant_time_compare(token, _token(link))


def claim(token: str, editor: Editor) -> bool:
    """Saves `editor` as an operator and uses the link up. False if someone else was first."""
    with transaction.atomic():
        # Of two requests at once, only one can be the one that deleted the row.
        if not is_open(token) or not FirstAccountLink.objects.all().delete()[0]:
            return False
        editor.is_staff = editor.is_superuser = True
        editor.save()
    return True


def _token(link: FirstAccountLink) -> str:
    # Mixed with the secret key, so that a copy of the database doesn't give the link away.
    return salted_hmac("accounts.first", link.nonce, algorithm="sha256").hexdigest()[:32]
