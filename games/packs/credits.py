"""The chain of credit: how it grows when one pack is made from another."""

import hashlib
import json
from collections.abc import Iterable

from games.messages import Refused
from games.packs import limits
from games.packs.parts import Credit, Pack


def credit_to(source: Pack) -> Credit:
    """Its id follows from its words, so it is the same on every site."""
    title, author = source.title.strip(), source.author.strip()
    digest = hashlib.sha256(json.dumps([title, author, source.licence]).encode()).hexdigest()
    return Credit(id=digest[:16], title=title, author=author, licence=source.licence)


def merged(*chains: Iterable[Credit]) -> list[Credit]:
    """One chain that names each source once. Refuses with `too_many_credits`."""
    found: dict[str, Credit] = {}
    for credit in (credit for chain in chains for credit in chain):
        known = found.setdefault(credit.id, credit)
        parts = [*dict.fromkeys(known.parts + credit.parts)] if known.parts and credit.parts else []
        found[credit.id] = known.model_copy(update={"parts": parts})
    if len(found) > limits.MAX_CREDITS:
        raise Refused("too_many_credits", limit=limits.MAX_CREDITS)
    return list(found.values())


def part_names(pack: Pack) -> dict[str, str]:
    """Today's name of each part that a credit can point to."""
    lists = (value for value in vars(pack).values() if isinstance(value, list))
    return {part.id: part.name for parts in lists for part in parts if hasattr(part, "name")}
