"""Puts packs into the bin and takes them out, and erases packs and playtests for good."""

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from accounts.models import Editor
from authoring.library import shelving
from authoring.models import Pack, Version, lock_pack
from authoring.publishing import changing
from media.kits import shelf


def end_playtests(pack: Pack, by: Editor) -> None:
    """With their games and kits, since the address of each gives the pack's pictures."""
    _delete_versions(pack.versions.filter(number=None, made_by=by))


def delete(pack: Pack) -> None:
    """Puts it in the bin. Deleting it once more gives it no more time there."""
    with changing(pack):
        pack.deleted_at = pack.deleted_at or timezone.now()
        pack.save(update_fields=["deleted_at"])
        # Its colleagues can no longer open it, so their picture addresses end.
        colleagues = Editor.objects.filter(pk__in=pack.colleagues.values("editor"))
        colleagues.update(picture_key=F("picture_key") + 1)


def restore(pack: Pack) -> None:
    with changing(pack):
        pack.deleted_at = None
        pack.save(update_fields=["deleted_at"])


@transaction.atomic
def erase(pack: Pack) -> None:
    """For good, with its versions and edits, and all rooms, lessons and results of its versions.

    Its pictures and recordings go with the next clearing, unless another pack names them.
    """
    if not lock_pack(pack.pk):
        return
    pack.refresh_from_db()
    if pack.starter:
        _give_back(pack)
        return
    shelving.forget(pack)
    Pack.objects.filter(pk=pack.pk).update(live=None)
    _delete_versions(pack.versions.all())
    Pack.objects.filter(pk=pack.pk).delete()


def _give_back(starter: Pack) -> None:
    """Its row must stay, or the next start would add it again. Only an owner's work goes."""
    first = starter.versions.get(number=1)
    starter.owner, starter.draft = None, first.content
    starter.live = first if starter.live_id else None
    starter.save(update_fields=["owner", "draft", "live"])
    starter.edits.all().delete()
    _delete_versions(starter.versions.exclude(pk=first.pk))
    shelving.refresh(starter)


def _delete_versions(versions: QuerySet[Version]) -> None:
    going = versions.only("pk")
    keys = set(going.values_list("key", flat=True))
    going.delete()
    transaction.on_commit(lambda: shelf.forget(keys), robust=True)
