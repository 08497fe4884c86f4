"""What taking from another pack does to the credits and the licence of hers."""

from collections.abc import Mapping
from dataclasses import dataclass

from authoring.models import Pack
from authoring.remix import chain
from authoring.remix.advice import reason_against, why_at_odds
from authoring.remix.sources import SourcePack
from games.packs import licences, parts
from games.packs.credits import credit_to
from games.packs.parts import Credit, Licence


@dataclass(frozen=True)
class RemixTerms:
    #: What her pack's licence will be. None if no licence suits all of its sources.
    licence: Licence | None
    #: Why it can't stay as it is, or "".
    reason: str
    allowed: list[Licence]


def owed(pack: Pack, source: SourcePack) -> list[Credit]:
    """The credits that go with a source's parts. Those with `parts` go only with those."""
    if source.is_hers or (pack.owner_id and pack.owner_id == source.pack.owner_id):
        return chain.credited(source.pack, source.content).credits
    # In a stranger's pack nobody can say what has been made from what.
    whole = [credit.model_copy(update={"parts": []}) for credit in source.content.credits]
    return [credit_to(source.content), *whole]


def going_with(due: list[Credit], ids: Mapping[str, str]) -> list[Credit]:
    """`ids` has the new id of each part that is taken."""
    return [
        credit.model_copy(update={"parts": taken})
        for credit in due
        if (taken := [new for old, new in ids.items() if not credit.parts or old in credit.parts])
    ]


def terms_with(hers: parts.Pack, more: list[Credit]) -> RemixTerms:
    known = {credit.id for credit in hers.credits}
    more = [credit for credit in more if credit.id not in known]
    if not more:
        return RemixTerms(hers.licence, "", [hers.licence])
    together = [*hers.credits, *more]
    if pair := licences.at_odds(together):
        return RemixTerms(None, why_at_odds(*pair), [])
    reason = reason_against(together, hers.licence)
    return RemixTerms(licences.nearest(together, hers.licence), reason, licences.allowed(together))
