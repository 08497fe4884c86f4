"""Lets one request at a time count what an editor has, and add to it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F

from accounts.models import Editor


@contextmanager
def her_turn(editor: Editor | None) -> Iterator[None]:
    """A transaction. A write locks her row on every database, until the outermost one ends."""
    with transaction.atomic():
        if editor is not None:
            Editor.objects.filter(pk=editor.pk).update(is_active=F("is_active"))
        yield
