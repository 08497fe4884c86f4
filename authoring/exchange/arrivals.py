"""The way of an arrival: checked at once, cleaned by a job, then imported or played."""

from collections.abc import Callable
from datetime import timedelta
from typing import IO

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import Editor
from accounts.turns import her_turn
from authoring import publishing, refusals
from authoring.account import quota
from authoring.exchange import bounds, clearing
from authoring.exchange.models import Arrival
from authoring.models import Pack
from authoring.pack_files import importing, unpacking
from authoring.review import review
from games.messages import Refused
from games.packs import parts
from games.packs.files import PackFile
from jobs import JobFailed, Run, job, start
from media import store

_ERRORS_NAMED = 3


class Unplayable(Exception):
    """A visitor can't mend a pack. The text says what is wrong with it."""


def receive(file: IO[bytes], editor: Editor | None) -> Arrival:
    """Keeps nothing if it raises `Refused`, `OverQuota`, `Unplayable` or `NotNow`."""
    quota.refuse_past_quota(editor, 1)
    with unpacking.checked(file, bounds.most_bytes(is_visitor=editor is None)) as read:
        content = read.content
    if editor is None:
        _refuse_errors(content)
    kept_for = bounds.PREVIEW_KEPT_FOR if editor else timedelta(hours=bounds.VISIT_HOURS)
    arrival = Arrival(editor=editor, ends_at=timezone.now() + kept_for)
    arrival.held = store.hold(file) if content.files() else ""
    try:
        with her_turn(editor):
            _make_room(editor)
            arrival.job = start(clean, arrival=arrival.key) if arrival.held else None
            arrival.save(force_insert=True)
            if not arrival.held:
                _settle(arrival, PackFile(content))
    except Exception:
        store.release(arrival.held)
        raise
    return arrival


@job
def clean(run: Run, arrival: str) -> None:
    row = Arrival.objects.filter(pk=arrival, ready_at=None, ends_at__gt=timezone.now()).first()
    if row is None:
        return
    try:
        _clean(row, run.progress)
    except Refused as refusal:
        store.release(row.held)
        raise JobFailed(refusals.in_words(refusal.message)) from None
    store.release(row.held)


def confirm(arrival: Arrival, editor: Editor, *, is_her_work: bool) -> Pack:
    """Asked twice, it gives the same pack. Raises `OverQuota`."""
    content, row = arrival.content(), Arrival.objects.filter(pk=arrival.pk)
    with her_turn(editor):
        # A write takes the row's lock on every database, so two clicks take turns.
        row.update(held="")
        if imported := row.get().imported:
            return imported
        quota.refuse_content(editor, content)
        pack = importing.new_pack(content, editor, is_her_work=is_her_work)
        row.update(imported=pack)
    return pack


def _clean(arrival: Arrival, progress: Callable[[float], None]) -> None:
    most = bounds.most_bytes(is_visitor=arrival.editor_id is None)
    with store.open_held(arrival.held) as file, unpacking.unpacked(file, most, progress) as read:
        _settle(arrival, read)


def _settle(arrival: Arrival, read: PackFile) -> None:
    wanted = Arrival.objects.filter(pk=arrival.pk, ready_at=None, ends_at__gt=timezone.now())
    if not wanted.update(draft=read.content.model_dump(mode="json")):
        return
    importing.keep_media(read)
    with transaction.atomic():
        if wanted.update(ready_at=timezone.now()) and arrival.editor_id is None:
            pack = importing.new_pack(read.content, None, is_her_work=False)
            Arrival.objects.filter(pk=arrival.pk).update(visitors_pack=pack)
            publishing.publish(pack, by=None)


def _make_room(editor: Editor | None) -> None:
    if editor is None:
        bounds.refuse_a_crowd()
        return
    previews = bounds.current(editor).filter(imported=None).order_by("-ends_at")
    for oldest in previews[bounds.PREVIEWS_AT_ONCE - 1 :]:
        clearing.end(oldest)


def _refuse_errors(content: parts.Pack) -> None:
    if errors := [finding.advice.title for finding in review(content) if finding.is_error]:
        words = gettext(
            "This pack isn’t finished, so it can’t be played. %(errors)s"
            " Someone with an account can import it and mend it."
        )
        raise Unplayable(words % {"errors": " ".join(errors[:_ERRORS_NAMED])})
