"""Finds true hints that leave only the owner, in about the wanted number of steps."""

from collections.abc import Sequence

from games.chance import Chance
from games.town.cast import Clue, as_clues, clues
from games.town.casting import only_story_tells_apart
from games.town.columns import as_bits
from games.town.content import Town, once_per_town

_SMALL_STEP = 3
# An exact search takes seconds on large casts, so each try may look at only so many hints.
_LOOKS_A_TRY = 6_000


def chain(
    town: Town,
    owner: str,
    suspects: Sequence[str],
    steps: int,
    chance: Chance,
    *,
    has_first: bool = False,
) -> list[str]:
    """Hints in order, each ruling out somebody. With `has_first`, "has" comes before "has no".

    If a twin of the owner is among the suspects, the chain leaves that twin too.
    """
    owner_bit = as_bits(town, [owner])
    others = as_bits(town, suspects) & ~owner_bit
    true = chance.shuffled(clue for clue in _to_deal(town) if clue.true_of & owner_bit)
    if has_first:
        true.sort(key=lambda clue: clue.denies)
    by_effect: dict[int, Clue] = {}
    for clue in true:
        if out := others & ~clue.true_of:
            by_effect.setdefault(out, clue)
    effects = list(by_effect)
    found = steps_through(effects, _union(effects), steps, is_gentle=town.rules.small_steps)
    return [by_effect[effect].hint for effect in found]


def steps_through(
    effects: list[int], others: int, steps: int, *, is_gentle: bool = False
) -> list[int]:
    """About so many of these sets of children, in an order in which each adds somebody."""
    count = others.bit_count()
    sizes = (_SMALL_STEP, count) if is_gentle else (count,)
    for length in sorted(range(1, count + 1), key=lambda n: (abs(n - steps), n))[:5]:
        tries = (_Search(size).find(effects, others, length) for size in sizes)
        found = next(filter(None, tries), None) or _drawn_out(effects, others, length)
        if len(found) == length:
            return found
    return _drawn_out(effects, others, steps)


@once_per_town
def _to_deal(town: Town) -> list[Clue]:
    if only_story_tells_apart(town):
        return clues(town) + as_clues(town, (town.hint[step.hint] for step in town.story))
    return clues(town)


def _union(effects: list[int]) -> int:
    union = 0
    for effect in effects:
        union |= effect
    return union


def _drawn_out(effects: list[int], others: int, steps: int) -> list[int]:
    """Where the search gives up: the shortest chain at hand, after hints that leave it its work."""
    first: list[int] = []
    last = _greedy(effects, others)
    for effect in effects:
        if len(first) + len(last) < steps and _each_tells([effect, *last], others):
            first.append(effect)
            others &= ~effect
    return first + last


def _each_tells(effects: list[int], others: int) -> bool:
    for effect in effects:
        if not effect & others:
            return False
        others &= ~effect
    return True


def _greedy(effects: list[int], others: int) -> list[int]:
    found = []
    while others:
        _, best = max(((effect & others).bit_count(), effect) for effect in effects)
        found.append(best)
        others &= ~best
    return found


class _Search:
    """Looks for exactly so many steps, none of which rules out more than `size` children."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._looks_left = _LOOKS_A_TRY
        self._dead_ends: set[tuple[int, int]] = set()

    def find(self, effects: list[int], others: int, steps: int) -> list[int] | None:
        if not steps <= others.bit_count() <= steps * self._size:
            return None
        if steps == 0:
            return []
        if (others, steps) in self._dead_ends or self._looks_left < 0:
            return None
        self._looks_left -= len(effects)
        for effect in effects:
            if 0 < (effect & others).bit_count() <= self._size:
                rest = self.find(effects, others & ~effect, steps - 1)
                if rest is not None:
                    return [effect, *rest]
        self._dead_ends.add((others, steps))
        return None
