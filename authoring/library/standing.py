"""Where a pack stands with the operator."""

import hashlib
import json
from dataclasses import dataclass
from typing import Literal

from django.db.models import Q

from accounts.models import SitePolicy
from authoring.library.models import Listing, Verdict
from authoring.models import Pack, Version

#: Of packs.
NOT_TAKEN_DOWN = Q(verdict__taken_down_at=None)


@dataclass(frozen=True)
class _Standing:
    state: Literal["taken_down", "declined", "waiting", "listed", "unlisted"]
    reason: str = ""
    #: Whether a version that is published now has to be approved before it is listed.
    needs_approval: bool = False

    @property
    def is_up_for_a_verdict(self) -> bool:
        """Whether an operator has something to approve, or to put back."""
        return self.needs_approval if self.state == "listed" else self.state != "unlisted"


def is_taken_down(pack: Pack) -> bool:
    return Verdict.objects.filter(pack=pack).exclude(taken_down_at=None).exists()


def standing_of(pack: Pack) -> _Standing:
    verdict = Verdict.objects.filter(pack=pack).first() or Verdict()
    if verdict.taken_down_at:
        return _Standing("taken_down", verdict.why_taken_down)
    approves = SitePolicy.current().approve_listings
    needs = approves and not verdict.is_trusted
    listing = Listing.objects.filter(pack=pack).exclude(version=None).defer("terms").first()
    if listing:
        return _Standing("waiting" if approves and listing.waiting_since else "listed", "", needs)
    if pack.visibility == "listed" and pack.live and is_declined(verdict, pack.live):
        return _Standing("declined", verdict.why_declined, needs)
    return _Standing("unlisted", "", needs)


def is_declined(verdict: Verdict, version: Version) -> bool:
    return bool(verdict.declined) and verdict.declined == digest_of(version)


def digest_of(version: Version) -> str:
    """A verdict is on content, so it still holds when she goes back to what was judged."""
    return hashlib.sha256(json.dumps(version.content, sort_keys=True).encode()).hexdigest()
