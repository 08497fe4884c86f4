"""The most children who can share a game, found exactly.

"B is never ruled out when A is the owner" orders the children, as it says that every hint which
is true of A is true of B. Twins are any two that this order compares. So a game is an antichain,
and by Dilworth's and Kőnig's theorems a largest one follows from a largest matching.
"""

from collections.abc import Iterator, Mapping, Sequence


def largest_without_twins(free: Sequence[str], above: Mapping[str, Sequence[str]]) -> list[str]:
    """Chosen from `free`. `above` has, for each owner, the children who are never ruled out."""
    # Of children who are alike in every hint, one stands for all.
    unlike = list({frozenset((child, *above[child])): child for child in free}.values())
    bit = {child: 1 << number for number, child in enumerate(unlike)}
    ups = [sum(bit.get(other, 0) for other in above[child]) for child in unlike]

    matching = _Matching(ups)
    unmatched = [low for low in range(len(unlike)) if not matching.grow(low)]
    # The matching is largest now, so these searches only mark what alternating paths reach.
    matching.seen = 0
    for low in unmatched:
        matching.find_partner(low)
    lows = {*unmatched, *(matching.below[high] for high in _members(matching.seen))}
    return [unlike[n] for n in sorted(lows) if not matching.seen >> n & 1]


class _Matching:
    def __init__(self, ups: list[int]) -> None:
        self._ups = ups
        self.below: dict[int, int] = {}
        self.seen = 0

    def grow(self, low: int) -> bool:
        self.seen = 0
        return self.find_partner(low)

    def find_partner(self, low: int) -> bool:
        while untried := self._ups[low] & ~self.seen:
            high = untried.bit_length() - 1
            self.seen |= 1 << high
            if high not in self.below or self.find_partner(self.below[high]):
                self.below[high] = low
                return True
        return False


def _members(numbers: int) -> Iterator[int]:
    return (n for n in range(numbers.bit_length()) if numbers >> n & 1)
