"""Left beside right, for the sheet of a child who has played with each hand apart."""

from dataclasses import dataclass, replace
from typing import get_args

from games.pouch.content import Pouches
from games.pouch.real.options import Hand
from games.pouch.real.sight import Sight
from play.pouch.report import Item, Report, Turn, report_of


@dataclass(frozen=True)
class _Comparison:
    #: Each thing, with the turns of the left hand and of the right.
    items: list[tuple[Item, list[list[Turn]]]]
    #: The totals of the left hand and of the right.
    hands: list[Report]


def comparison_of(content: Pouches, sight: Sight, both: Report) -> _Comparison:
    hands = [_of_one_hand(content, sight, hand) for hand in get_args(Hand)]
    turns = [{item.id: item.turns for item in report.items} for report in hands]
    items = [(item, [of_hand.get(item.id, []) for of_hand in turns]) for item in both.items]
    return _Comparison(items, hands)


def _of_one_hand(content: Pouches, sight: Sight, hand: Hand) -> Report:
    pairs = zip(sight.searches, sight.hands_of_searches, strict=True)
    searches = tuple(search for search, its_hand in pairs if its_hand == hand)
    return report_of(content, replace(sight, searches=searches), {})
