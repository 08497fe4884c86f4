"""Lets one request at a time count what an editor has, or all visitors have, and add to it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F

from accounts.models import Editor, SitePolicy


@contextmanager
def her_turn(editor: Editor | None) -> Iterator[None]:
    """A transaction. A write locks her row on every database, until the outermost one ends.

    Visitors, who are None, share the row of the policy that lets them in.
    """
    with transaction.atomic():
        if editor is None:
            SitePolicy.objects.update(quota_mb=F("quota_mb"))
        else:
            Editor.objects.filter(pk=editor.pk).update(is_active=F("is_active"))
        yield
