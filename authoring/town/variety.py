"""Deals values to new children so that each trait splits the cast well, and no two are alike."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import prod
from typing import TypeAlias

from games.chance import Chance
from games.town.content import TraitValue
from games.town.looks import LOOKS, Look

#: How often each value should come, relative to the others.
_Shares: TypeAlias = Mapping[TraitValue, float]
Row: TypeAlias = list[TraitValue | None]

_SHARES: dict[Look, _Shares] = {
    "hair_colour": {"brown": 3, "black": 3, "ginger": 2, "blond": 2},
    "hair_style": {
        **{style: 2 for style in LOOKS["hair_style"] if style != "bald"},
        "short": 4,
        "spiky": 3,
        "curls": 3,
    },
    "shirt": dict.fromkeys(LOOKS["shirt"], 1),
    "glasses": {False: 3, True: 2},
}
_COLOURS_OF_A_THING, _BRIGHT_COLOURS = 3, 7
_TRIES = 200


def shares_of(look: Look) -> _Shares:
    """Half the children wear a thing. It comes in few colours, so that each fits several."""
    if look in _SHARES:
        return _SHARES[look]
    without, *kinds = LOOKS[look]
    kinds = Chance(look).shuffled(kinds[:_BRIGHT_COLOURS])[:_COLOURS_OF_A_THING]
    return {without: len(kinds), **dict.fromkeys(kinds, 1)}


def capacity(columns: Sequence[_Shares]) -> int:
    """How many different children these traits can make."""
    return prod(len(shares) for shares in columns)


def deck(
    shares: _Shares, held: Sequence[TraitValue | None], count: int, chance: Chance
) -> list[TraitValue]:
    """The values that bring a column nearest to its shares, shuffled."""
    counts, order, cards = Counter(held), chance.shuffled(shares), []
    for _ in range(count):
        cards.append(min(order, key=lambda value: (counts[value] + 0.5) / shares[value]))
        counts[cards[-1]] += 1
    return chance.shuffled(cards)


def fill(rows: list[Row], columns: Sequence[_Shares], chance: Chance) -> None:
    """Fill every None. Rows come out different, as far as their open cells allow."""
    open_in = [[n for n, row in enumerate(rows) if row[x] is None] for x in range(len(columns))]
    open_of = [[x for x, value in enumerate(row) if value is None] for row in rows]
    for x, shares in enumerate(columns):
        cards = deck(shares, [row[x] for row in rows], len(open_in[x]), chance)
        for number, value in zip(open_in[x], cards, strict=True):
            rows[number][x] = value

    seen = Counter(map(tuple, rows))

    def put(row: Row, x: int, value: TraitValue | None) -> None:
        seen[tuple(row)] -= 1
        row[x] = value
        seen[tuple(row)] += 1

    for row, free in zip(rows, open_of, strict=True):
        for attempt in range(_TRIES if free else 0):
            if seen[tuple(row)] == 1:
                break
            x = chance.pick(free)
            other, mine = rows[chance.pick(open_in[x])], row[x]
            # A swap keeps the column's balance, so a fresh value is the last resort.
            if other is row or attempt > _TRIES // 2:
                put(row, x, chance.pick(list(columns[x])))
            elif not seen[(*other[:x], mine, *other[x + 1 :])]:
                put(row, x, other[x])
                put(other, x, mine)
