"""Fills a town with the hints that its traits bring."""

from games.packs import limits
from games.town.hints import tested_values
from games.town.usual_hints import usual_hints


def missing_usual_hints(town, trait):
    """Those that one of the town's traits brings, and that the pack doesn't have yet."""
    have = {(h.test, *tested_values(h)) for h in town.hints if h.trait == trait.id}
    missing = [
        hint
        for hint in usual_hints(town).values()
        if hint.trait == trait.id
        and hint.id not in town.hint
        and (hint.test, *hint.values) not in have
    ]
    return missing[: limits.MAX_HINTS - len(town.hints)]
