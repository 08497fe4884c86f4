"""Refuses what would take an editor past her storage. Edits of a draft never come here."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import IO

from django.core.files import File
from django.db import transaction
from django.template.defaultfilters import filesizeformat
from django.utils.translation import gettext as _

from accounts.models import Editor
from accounts.turns import her_turn
from authoring.account.models import Waiting
from authoring.account.usage import Usage, usage_of
from authoring.models import Pack, lock_pack
from games.packs import parts
from media import store


class OverQuota(Exception):
    """Its text is for whoever tried: it names the limit, and says what to do."""


def refuse_past_quota(owner: Editor | None, more_bytes: int, *, by: Editor | None = None) -> None:
    """`by` is who is adding, if that may be a colleague. A pack with no owner has no limit."""
    if owner is not None:
        _refuse(owner, usage_of(owner), more_bytes, by)


def refuse_content(
    owner: Editor | None, content: parts.Pack, sizes: Mapping[str, int] | None = None
) -> None:
    """For a new pack. Files that she has cost nothing. `sizes` has those that aren't stored yet.

    Ask, and make the pack, in one `her_turn`.
    """
    if owner is not None:
        usage = usage_of(owner)
        new = set(content.files()) - usage.files.keys()
        files = sum((sizes or {}).get(name) or store.size(name) for name in new)
        _refuse(owner, usage, files + len(content.model_dump_json()), None)


@contextmanager
def owners_turn(pack: Pack) -> Iterator[None]:
    """`her_turn` for whoever owns the pack now. Meanwhile it isn't edited or handed over."""
    with transaction.atomic():
        if lock_pack(pack.pk):
            pack.refresh_from_db(fields=["owner"])
        with her_turn(pack.owner):
            yield


def hold(file: "IO[bytes] | File[bytes]", pack: Pack, by: Editor) -> str:
    """`store.hold`, charged to the pack's owner. Raises `OverQuota`, and then keeps nothing."""
    size = File(file).size
    refuse_past_quota(pack.owner, size, by=by)
    held = store.hold(file)
    if pack.owner is not None:
        try:
            # Asked again, since others may have been let in while this file was written.
            with her_turn(pack.owner):
                refuse_past_quota(pack.owner, size, by=by)
                Waiting.objects.create(held=held, owner=pack.owner, size=size)
        except Exception:
            store.release(held)
            raise
    return held


def _refuse(owner: Editor, usage: Usage, more: int, by: Editor | None) -> None:
    values = {
        "name": owner,
        "limit": usage.limit_mb,
        "used": filesizeformat(usage.total),
        "more": filesizeformat(more),
    }
    if usage.total + more <= usage.limit:
        if usage.total + _waiting(owner) + more <= usage.limit:
            return
        words = _(
            "Files that are still being worked on fill the rest of the %(limit)d MB of storage."
            " Wait a minute, and try again."
        )
    elif by in (None, owner):
        words = _(
            "There is no room for this (%(more)s): you have used %(used)s of your %(limit)d MB."
            " Delete a pack that you no longer need and then delete it from the bin,"
            " or ask whoever runs this site for more storage."
        )
    else:
        words = _(
            "There is no room for this (%(more)s): the pack belongs to %(name)s, whose"
            " %(limit)d MB of storage are used up. Ask %(name)s to make room."
        )
    raise OverQuota(words % values)


def _waiting(owner: Editor) -> int:
    sizes = dict(Waiting.objects.filter(owner=owner).values_list("held", "size"))
    if done := [held for held in sizes if not store.is_held(held)]:
        Waiting.objects.filter(held__in=done).delete()
    return sum(sizes.values()) - sum(sizes[held] for held in done)
