"""Keeps the library's index in step with the packs."""

from collections.abc import Sequence
from uuid import UUID

from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone

from accounts.models import SitePolicy
from authoring.library import index
from authoring.library.models import Listing, Verdict
from authoring.library.standing import NOT_TAKEN_DOWN, digest_of, is_declined
from authoring.library.terms import SCHEME, WAITING, Key, terms_of
from authoring.models import Pack, Version, Visibility

_OFFERED = Q(visibility=Visibility.LISTED, live__isnull=False, deleted_at=None) & NOT_TAKEN_DOWN
_AT_ONCE = 500


def refresh(pack: Pack) -> None:
    """Call it once a change of `live`, `visibility` or `deleted_at` is saved."""
    _shelve([pack.pk])


@transaction.atomic
def forget(pack: Pack) -> None:
    """Call it before a pack is erased, so that none of its words stay behind."""
    index.lock()
    listings = Listing.objects.filter(pack=pack)
    index.move((listing.pk, _held_by(listing), set()) for listing in listings)
    listings.delete()


def catch_up() -> None:
    """Indexes what is missing or out of date: after an upgrade, or a change made by hand."""
    current = Listing.objects.filter(version=F("pack__live"), scheme=SCHEME).values("pack")
    indexed = Listing.objects.exclude(terms="").values("pack")
    offered = Pack.objects.filter(_OFFERED)
    missing = offered.exclude(pk__in=current).order_by("created_at", "live")
    gone = Pack.objects.filter(pk__in=indexed).exclude(pk__in=offered.values("pk"))
    ids = [*missing.values_list("pk", flat=True), *gone.values_list("pk", flat=True)]
    for start in range(0, len(ids), _AT_ONCE):
        _shelve(ids[start : start + _AT_ONCE])


@transaction.atomic
def _shelve(ids: Sequence[UUID]) -> None:
    index.lock()
    packs = Pack.objects.filter(_OFFERED).select_related("live__made_by", "owner").defer("draft")
    offered = packs.in_bulk(ids)
    verdicts = Verdict.objects.in_bulk(ids)
    listings = {each.pack_id: each for each in Listing.objects.filter(pack__in=ids)}
    approves = SitePolicy.current().approve_listings
    changes = []
    for pack_id in ids:
        pack, verdict = offered.get(pack_id), verdicts.get(pack_id, Verdict())
        if pack is None and pack_id not in listings:
            continue
        listing = listings.get(pack_id) or Listing(pack_id=pack_id)
        old, new = _held_by(listing), set[Key]()
        if pack and pack.live and not is_declined(verdict, pack.live):
            new = _terms(pack, pack.live)
            if approves and not _may_skip_the_queue(pack, pack.live, verdict, listing):
                new.add(WAITING)
        listing.version = pack.live if pack and new else None
        listing.waiting_since = (
            (listing.waiting_since or timezone.now()) if WAITING in new else None
        )
        listing.terms, listing.scheme = "\n".join(sorted(map(" ".join, new))), SCHEME
        listing.save()
        changes.append((listing.pk, old, new))
    index.move(changes)


def _terms(pack: Pack, live: Version) -> set[Key]:
    content = pack.content_from(live.content)
    return terms_of(content) | ({("starter", pack.starter)} if pack.starter else set())


def _may_skip_the_queue(pack: Pack, live: Version, verdict: Verdict, listing: Listing) -> bool:
    # Starters, and what the command line brought before any account, have neither.
    publisher = live.made_by or pack.owner
    is_on_the_shelf = listing.version_id == live.pk and not listing.waiting_since
    return (
        publisher is None
        or publisher.is_superuser
        or is_on_the_shelf
        or verdict.is_trusted
        or verdict.approved == digest_of(live)
    )


def _held_by(listing: Listing) -> set[Key]:
    lines = (line.partition(" ") for line in listing.terms.split("\n") if line)
    return {(kind, text) for kind, _space, text in lines}
