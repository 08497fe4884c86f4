"""Finds a few hints that tell as many children apart as all of them do."""

from heapq import heapify, heappop, heappush

from games.town import script
from games.town.content import Hint, Town
from games.town.hints import true_of


def not_needed(town: Town) -> list[str]:
    """Hints with no words of the editor's that could be switched off, to save her typing them."""
    pinned = {step.hint for step in town.story}
    told, untyped = 0, []
    for hint in script.hints_in_use(town):
        if hint.text.strip() or hint.trait is None or hint.id in pinned:
            told |= _pairs(town, hint)
        else:
            untyped.append((hint.id, _pairs(town, hint)))
    # A hint only ever adds less as others are kept, so a stale count is an upper bound.
    queue = [(-pairs.bit_count(), at) for at, (_id, pairs) in enumerate(untyped)]
    heapify(queue)
    kept = set()
    while queue:
        bound, at = heappop(queue)
        new = (untyped[at][1] & ~told).bit_count()
        if new and new == -bound:
            told |= untyped[at][1]
            kept.add(at)
        elif new:
            heappush(queue, (-new, at))
    return [hint for at, (hint, _told) in enumerate(untyped) if at not in kept]


def _pairs(town: Town, hint: Hint) -> int:
    """A bit for each owner, and each child that the hint rules out for that owner."""
    fits = set(true_of(town, hint))
    out = sum(1 << at for at, child in enumerate(town.child) if child not in fits)
    size = (len(town.children) + 7) // 8
    row, blank = out.to_bytes(size), bytes(size)
    return int.from_bytes(b"".join(row if child in fits else blank for child in town.child))
