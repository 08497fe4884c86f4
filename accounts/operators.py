"""Who runs the site. There is always one who can."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F, QuerySet

from accounts.models import Editor


class LastOperator(Exception):
    pass


def is_the_last(editor: Editor) -> bool:
    return list(_operators().values_list("pk", flat=True)[:2]) == [editor.pk]


@contextmanager
def one_remaining() -> Iterator[None]:
    """A transaction that is undone, with `LastOperator`, if it leaves the site without one."""
    with transaction.atomic():
        # A write takes the rows' locks, so two operators can't each count on the other.
        had_one = _operators().update(is_active=F("is_active"))
        yield
        if had_one and not _operators().exists():
            raise LastOperator


def set_operator(editor: Editor, is_operator: bool) -> None:
    with one_remaining():
        Editor.objects.filter(pk=editor.pk).update(is_superuser=is_operator, is_staff=is_operator)


def set_active(editor: Editor, is_active: bool) -> None:
    with one_remaining():
        Editor.objects.filter(pk=editor.pk).update(is_active=is_active)


def _operators() -> QuerySet[Editor]:
    return Editor.objects.filter(is_superuser=True, is_active=True)
