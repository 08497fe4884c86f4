"""Adds up what an editor's packs take. Only what has changed since the last time is read."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import Count, Max, QuerySet, TextField
from django.db.models.functions import Cast

from accounts.models import Editor, SitePolicy
from authoring.account.models import Tally
from authoring.models import Edit, Pack, Version
from media import store

MB = 2**20

_NAME = re.compile(r"[0-9a-f]{64}\.(?:jpg|mp3)")


@dataclass(frozen=True)
class Usage:
    limit_mb: int
    tallies: list[Tally]
    #: Each once, however many of her packs and versions have it.
    files: dict[str, int]

    @property
    def pictures(self) -> int:
        return sum(size for name, size in self.files.items() if name.endswith(".jpg"))

    @property
    def recordings(self) -> int:
        return sum(self.files.values()) - self.pictures

    @property
    def text(self) -> int:
        return sum(tally.draft_bytes + tally.version_bytes for tally in self.tallies)

    @property
    def total(self) -> int:
        return sum(self.files.values()) + self.text

    @property
    def limit(self) -> int:
        return self.limit_mb * MB

    @property
    def is_nearly_full(self) -> bool:
        return self.total >= 0.9 * self.limit

    def by_pack(self) -> dict[UUID, int]:
        return {
            tally.pack_id: tally.draft_bytes + tally.version_bytes + sum(tally.files.values())
            for tally in self.tallies
        }


def usage_of(owner: Editor) -> Usage:
    """Of the packs that she owns, those in the bin too."""
    known = {tally.pack_id: tally for tally in Tally.objects.filter(pack__owner=owner)}
    packs = Pack.objects.filter(owner=owner).values("pk", "revision")
    tallies = []
    for now in packs.annotate(count=Count("versions"), last=Max("versions__id", default=0)):
        tally = known.get(now["pk"]) or Tally(pack_id=now["pk"])
        counted = (tally.revision, tally.versions, tally.last_version)
        if counted != (now["revision"], now["count"], now["last"]):
            tally = _caught_up(tally, now["revision"], now["last"])
        tallies.append(tally)
    files = {name: size for tally in tallies for name, size in tally.files.items()}
    limit = SitePolicy.current().quota_mb if owner.quota_mb is None else owner.quota_mb
    return Usage(limit, tallies, files)


def _caught_up(tally: Tally, revision: int, last_version: int) -> Tally:
    """Edits and versions never change, so those that were counted are only checked to be there."""
    edits = Edit.objects.filter(pack=tally.pack_id, revision__lte=revision)
    versions = Version.objects.filter(pack=tally.pack_id, id__lte=last_version)
    if (tally.edits, tally.versions) != (
        edits.filter(revision__lte=tally.revision).count(),
        versions.filter(id__lte=tally.last_version).count(),
    ):
        tally = Tally(pack_id=tally.pack_id)

    names: set[str] = set()
    for text in _texts(Pack.objects.filter(pk=tally.pack_id), "draft"):
        tally.draft_bytes = len(text)
        names.update(_NAME.findall(text))
    new_versions = versions.filter(id__gt=tally.last_version)
    for text in _texts(new_versions, "left_out"):
        names.update(_NAME.findall(text))
    for text in _texts(new_versions, "content"):
        tally.versions += 1
        tally.version_bytes += len(text)
        names.update(_NAME.findall(text))
    for text in _texts(edits.filter(revision__gt=tally.revision), "changes"):
        tally.edits += 1
        names.update(_NAME.findall(text))
    tally.files |= {name: store.size(name) for name in names - tally.files.keys()}
    tally.revision, tally.last_version = revision, last_version
    # Another request may have been first, or the pack may have gone.
    with suppress(IntegrityError), transaction.atomic():
        tally.save()
    return tally


def _texts(rows: QuerySet[Any], field: str) -> Iterator[str]:
    texts = rows.annotate(text=Cast(field, TextField())).values_list("text", flat=True)
    yield from texts.iterator(chunk_size=20)
