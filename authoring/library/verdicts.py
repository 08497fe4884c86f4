"""What an operator decides: to list a pack or not, to take it down, and to put it back."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import SitePolicy
from authoring.library import shelving
from authoring.library.models import Listing, Verdict
from authoring.library.standing import digest_of
from authoring.models import Pack, Version, lock_pack


def waiting() -> QuerySet[Listing]:
    """Those that have waited longest come first."""
    if not SitePolicy.current().approve_listings:
        return Listing.objects.none()
    return Listing.objects.filter(waiting_since__isnull=False).order_by("waiting_since", "id")


def waiting_count() -> int:
    return waiting().count()


def approve(seen: Version, *, trust: bool = False) -> None:
    """Holds for what the operator has seen, even if its editor has published again meanwhile."""
    _decide(seen.pack, approved=digest_of(seen), is_trusted=trust, declined="", why_declined="")


def decline(seen: Version, reason: str) -> None:
    _decide(seen.pack, declined=digest_of(seen), why_declined=reason, approved="", is_trusted=False)


def take_down(pack: Pack, reason: str) -> None:
    now = timezone.now()
    _decide(pack, taken_down_at=now, why_taken_down=reason, approved="", is_trusted=False)


@transaction.atomic
def put_back(seen: Version) -> None:
    _decide(seen.pack, taken_down_at=None, why_taken_down="")
    approve(seen)


@transaction.atomic
def _decide(pack: Pack, **decided: object) -> None:
    # The pack's lock comes before the index's, as it does in publishing.
    lock_pack(pack.pk)
    Verdict.objects.update_or_create(pack=pack, defaults=decided)
    shelving.refresh(pack)
