"""Makes versions from a draft, and changes what children can open of a pack.

A pack's `live`, `visibility` and `deleted_at` change only in `changing`, so the library follows.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from django.db import transaction
from django.db.models import QuerySet

from accounts.models import Editor
from authoring.drafts import content_of
from authoring.library import shelving
from authoring.models import Pack, Version, Visibility, lock_pack
from authoring.slugs import new_slug
from games.packs import changes, parts
from games.packs.changes import Document, same
from games.packs.differences import differences
from games.packs.problems import Problem
from games.registry import GAMES


class Blocked(Exception):
    """The draft has errors."""

    def __init__(self, errors: list[Problem]) -> None:
        super().__init__(errors)
        self.errors = errors


def status(pack: Pack) -> Literal["draft", "published", "changed"]:
    if pack.live is None:
        return "draft"
    return "published" if holds_the_draft(pack.live, pack) else "changed"


def last_live(pack: Pack) -> Version | None:
    """What children see, or saw until it was unpublished. None if it was never published."""
    return pack.live or _numbered(pack).filter(number=pack.unpublished_number).first()


def ready_made(pack: Pack) -> Version | None:
    """A version that publishing would make live again, because a new one would be its twin."""
    recent = (last_live(pack), _numbered(pack).last())
    return next((each for each in recent if each and holds_the_draft(each, pack)), None)


def publish(pack: Pack, by: Editor | None, note: str = "") -> Version | None:
    """The version that went live, or None if children already see this very draft."""
    with changing(pack):
        refuse_errors(content_of(pack))
        if status(pack) == "published":
            return None
        highest = _numbered(pack).values_list("number", flat=True).last() or 0
        version = ready_made(pack) or _snapshot(pack, by, highest + 1)
        if note:
            annotate(version, note)
        pack.live = version
        pack.slug = pack.slug or new_slug(pack.draft["title"], pack.game)
        pack.save(update_fields=["live", "slug"])
    return version


def playtest(pack: Pack, by: Editor) -> Version:
    """Each editor gets her own, so that it can end when she leaves the pack."""
    refuse_errors(content_of(pack))
    latest = pack.versions.filter(number=None, made_by=by).order_by("id").last()
    if latest and holds_the_draft(latest, pack):
        return latest
    return _snapshot(pack, by, None)


def unlisted_copy(version: Version, by: Editor) -> Version:
    """A playtest of a numbered version, which opens even while its pack is private."""
    unlisted = Version.objects.filter(pack=version.pack_id, number=None, made_by=by)
    return unlisted.filter(content=version.content).first() or Version.objects.create(
        pack_id=version.pack_id, content=version.content, made_by=by
    )


def annotate(version: Version, note: str) -> None:
    version.note = note
    Version.objects.filter(pk=version.pk).update(note=note)


def make_live(pack: Pack, version: Version) -> None:
    """Children see this version again. The draft stays as it is."""
    if version.pack_id != pack.pk or version.number is None:
        raise ValueError("Only one of the pack's own numbered versions can be live.")
    _set(pack, "live", version)


def unpublish(pack: Pack) -> None:
    """Its address and its versions are kept, for when it is published again."""
    with changing(pack):
        if pack.live:
            pack.unpublished_number, pack.live = pack.live.number, None
            pack.save(update_fields=["live", "unpublished_number"])


def set_visibility(pack: Pack, visibility: str) -> None:
    _set(pack, "visibility", Visibility(visibility))


def refuse_errors(content: parts.Pack) -> None:
    problems = GAMES[content.game].check(content)
    if errors := [problem for problem in problems if problem.severity == "error"]:
        raise Blocked(errors)


def holds_the_draft(version: Version, pack: Pack) -> bool:
    if same(version.content, pack.draft):
        return True
    # Read again, so that a field that came after the version was made has its default in both.
    held = pack.content_from(version.content)
    return same(held.model_dump(mode="json"), _for_others(pack))


@contextmanager
def changing(pack: Pack) -> Iterator[None]:
    with transaction.atomic():
        lock_pack(pack.pk)
        pack.refresh_from_db()
        yield
        shelving.refresh(pack)


def _numbered(pack: Pack) -> QuerySet[Version]:
    return pack.versions.exclude(number=None).order_by("number")


def _set(pack: Pack, field: str, value: object) -> None:
    with changing(pack):
        setattr(pack, field, value)
        pack.save(update_fields=[field])


def _snapshot(pack: Pack, by: Editor | None, number: int | None) -> Version:
    content = _for_others(pack)
    private = differences(content, content_of(pack).model_dump(mode="json")) if number else []
    left_out = changes.EDIT.dump_python(private, mode="json")
    return pack.versions.create(number=number, content=content, left_out=left_out, made_by=by)


def _for_others(pack: Pack) -> Document:
    return content_of(pack).for_others().model_dump(mode="json")
