"""What makes one set of hints a better riddle than another, and the best order to give it in.

A set of cards is an integer, a bit for each. Costs are whole numbers, so all machines agree.
"""

from collections.abc import Hashable, Sequence
from math import log2
from typing import NamedTuple

from games.packs import limits

#: For so many wrong cards still up: how many halvings are to come, in tenths.
TO_GO = [round(10 * log2(wrong + 1)) for wrong in range(limits.MAX_CHILDREN + 1)]

#: A step that is one halving too large or too small costs 100.
SAME_KIND, DENIAL = 250, 150
_FEW_TAPS, _A_TAP, _FEEBLE_START = 20, 40, 800


class Lead(NamedTuple):
    """A true hint."""

    hint: str
    #: The cards that it rules out.
    out: int
    kind: Hashable
    denies: bool
    #: What speaks against it, whatever the other hints are.
    cost: int
    #: Its cards lie all over a hundred chart, so each takes a tap of its own.
    is_scattered: bool = False


def own_work(leads: Sequence[Lead]) -> list[int]:
    """For each, the cards that no other rules out. With none, the others make it needless."""
    once = twice = 0
    for lead in leads:
        twice |= once & lead.out
        once |= lead.out
    return [lead.out & ~twice for lead in leads]


def dullness(leads: Sequence[Lead]) -> int:
    kinds = [lead.kind for lead in leads]
    repeats = sum(kinds.count(kind) - 1 for kind in kinds) // 2
    denials = sum(lead.denies for lead in leads)
    return sum(lead.cost for lead in leads) + SAME_KIND * repeats + DENIAL * denials**2


def in_order(leads: Sequence[Lead], wrong: int, *, care: int = 1) -> tuple[int, list[Lead]]:
    """An order in which each rules out somebody and the steps are even, with its cost.

    It is built from the end, keeping the `care` best endings. There has to be such an order.
    """
    pace = TO_GO[wrong.bit_count()] // len(leads)
    # Each ending has its cost, the cards that it finds up, the hints before it, and its own.
    endings: list[tuple[int, int, list[Lead], list[Lead]]] = [(0, 0, list(leads), [])]
    for _ in leads:
        longer = []
        for cost, up, before, ending in endings:
            for at, own in enumerate(own_work(before)):
                if own:
                    step = TO_GO[(up | own).bit_count()] - TO_GO[up.bit_count()] - pace
                    # A sheet opens with a broad hint.
                    price = step**2 * (3 if len(before) == 1 and step > 0 else 1)
                    price += _toil(before[at], own, wrong, is_first=len(before) == 1)
                    others = before[:at] + before[at + 1 :]
                    longer.append((cost + price, up | own, others, [before[at], *ending]))
        endings = sorted(longer, key=lambda each: each[0])[:care]
    return endings[0][0], endings[0][3]


def _toil(lead: Lead, turned: int, wrong: int, *, is_first: bool) -> int:
    """Many single taps are tiring, and a first hint that turns hardly a card is a let-down."""
    taps = max(0, turned.bit_count() - _FEW_TAPS) * lead.is_scattered
    return _A_TAP * taps + _FEEBLE_START * (is_first and turned.bit_count() * 6 < wrong.bit_count())
