"""Chooses a riddle's hints, as a teacher would for a sheet.

What counts, most of all first: no hint names the owner by itself; there are as many as were asked
for; none is needless beside the others; they differ in kind, seldom say "not", and step evenly.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from functools import reduce
from operator import or_

from games.chance import Chance
from games.town.cast import clues
from games.town.chains import steps_through
from games.town.content import Hint, Town, once_per_town
from games.town.riddle_taste import DENIAL, SAME_KIND, TO_GO, Lead, dullness, in_order, own_work

_FEWEST_TRIES, _MOST_TRIES = 4, 16
# The work is bounded by how many hints are looked at, so a seed gives one riddle on any machine.
_LOOKS_TO_SKETCH, _LOOKS_TO_SEARCH = 12_000, 15_000
_WHIM = 150
_HER_OWN = -150
_CARE = 24


def needs_a_giveaway(town: Town, owner: int, cards: int) -> bool:
    """Whether this owner can be found only by a hint that is true of no other card."""
    left = cards
    for true_of in _different_clues(town):
        if true_of & owner and true_of & cards != owner and (left := left & true_of) == owner:
            return False
    return True


def choose_hints(
    town: Town, owner: int, cards: int, wanted: int, chance: Chance, *, leeway: int = 0
) -> list[str]:
    """Owner and cards are bits. `leeway` is how many more or fewer will do just as well."""
    leads = _leads(town, owner, cards, chance)
    wrong = _all_out(leads)
    if not wrong:
        return []
    subtle = [lead for lead in leads if lead.out != wrong]
    if _all_out(subtle) == wrong:
        leads = subtle
    wanted = min(wanted, wrong.bit_count())

    def faults(chosen: list[Lead]) -> tuple[int, int]:
        return max(0, abs(len(chosen) - wanted) - leeway), own_work(chosen).count(0)

    def rank(chosen: list[Lead]) -> tuple[tuple[int, int], int]:
        off = SAME_KIND * abs(len(chosen) - wanted)
        return faults(chosen), off + dullness(chosen) + in_order(chosen, wrong)[0]

    tries = max(_FEWEST_TRIES, min(_MOST_TRIES, _LOOKS_TO_SKETCH // (wanted * len(leads))))
    lean = [_sketch(leads, wrong, wanted, chance) for _ in range(tries)]
    if all(any(faults(chosen)) for chosen in lean):
        lean += _Search(wanted - leeway, wanted + leeway).find(leads, wrong)
    found = [_drawn_out(chosen, leads, wrong, wanted - leeway) for chosen in lean]
    if all(faults(chosen)[0] for chosen in found):
        by_effect = {lead.out: lead for lead in leads}
        found.append([by_effect[out] for out in steps_through(list(by_effect), wrong, wanted)])
    return [lead.hint for lead in in_order(min(found, key=rank), wrong, care=_CARE)[1]]


def _leads(town: Town, owner: int, cards: int, chance: Chance) -> list[Lead]:
    """The true hints that rule somebody out, the best first. Of those that do the same, one."""
    whole, leads = TO_GO[cards.bit_count() - 1], []
    whims: dict[Hashable, int] = {}
    for clue in clues(town):
        if clue.true_of & owner and (out := cards & ~clue.true_of):
            hint = town.hint[clue.hint]
            kind = _kind(hint)
            # One whim for a whole kind, or a hundred of "less than" would crowd out "even".
            if kind not in whims:
                whims[kind] = chance.below(_WHIM)
            # To leave two cards of a hundred is nearly to name the owner.
            too_sharp = max(0, whole * 2 // 5 - TO_GO[(cards & clue.true_of).bit_count() - 1])
            cost = whims[kind] + chance.below(_WHIM // 2) + 2 * too_sharp**2
            cost += _HER_OWN * bool(hint.question or hint.trait is None)
            leads.append(Lead(hint.id, out, kind, clue.denies, cost, _is_scattered(hint)))
    by_effect: dict[int, Lead] = {}
    for lead in sorted(leads, key=lambda lead: lead.cost + DENIAL * lead.denies):
        by_effect.setdefault(lead.out, lead)
    return list(by_effect.values())


def _is_scattered(hint: Hint) -> bool:
    in_columns = hint.values[:1] in ([2], [5], [10])
    return hint.test == "digit_sum" or (hint.test == "multiple_of" and not in_columns)


def _kind(hint: Hint) -> Hashable:
    if hint.trait is None:
        return hint.id
    return hint.trait, "is" if hint.test in ("is_not", "one_of") else hint.test


def _sketch(leads: list[Lead], wrong: int, wanted: int, chance: Chance) -> list[Lead]:
    """Takes hint after hint at an even pace, and then drops those that turned out needless."""
    chosen: list[Lead] = []
    whims = {kind: chance.below(2 * _WHIM) for kind in dict.fromkeys(lead.kind for lead in leads)}
    up = wrong
    while up:
        leads = [lead for lead in leads if lead.out & up]
        steps = max(1, wanted - len(chosen))
        aim = TO_GO[up.bit_count()] * (steps - 1) // steps + chance.below(9) - 4
        denial = DENIAL * (1 + 2 * sum(lead.denies for lead in chosen))
        fair = _sparing(leads, own_work(chosen)) or leads
        costs = [
            (TO_GO[(up & ~out).bit_count()] - aim) ** 2 * (3 if steps > 1 else 30)
            + cost
            + whims[kind]
            + denial * denies
            for _hint, out, kind, denies, cost, _scattered in fair
        ]
        chosen.append(best := fair[costs.index(min(costs))])
        whims[best.kind] += SAME_KIND
        up &= ~best.out
    while 0 in (work := own_work(chosen)):
        del chosen[work.index(0)]
    return chosen


def _drawn_out(chosen: list[Lead], leads: list[Lead], wrong: int, wanted: int) -> list[Lead]:
    """Puts broader hints before those that would do, each leaving the later ones some work."""
    work = own_work(chosen)
    while len(chosen) < wanted and (leads := _sparing(leads, work)):
        kinds = Counter(lead.kind for lead in chosen)
        denial = DENIAL * (1 + 2 * sum(lead.denies for lead in chosen))
        aim = TO_GO[wrong.bit_count()] * (len(chosen) * 2 + 1) // (len(chosen) * 2 + 2)
        costs = [
            (TO_GO[(wrong & ~out).bit_count()] - aim) ** 2 * 3
            + cost
            + SAME_KIND * kinds[kind]
            + denial * denies
            for _hint, out, kind, denies, cost, _scattered in leads
        ]
        best = leads[costs.index(min(costs))]
        chosen, work = [best, *chosen], [best.out, *(own & ~best.out for own in work)]
    return chosen


def _sparing(leads: list[Lead], work: list[int]) -> list[Lead]:
    """Those that would leave something of each piece of work."""
    for own in work:
        leads = [lead for lead in leads if own & lead.out != own]
    return leads


def _all_out(leads: list[Lead]) -> int:
    return reduce(or_, (lead.out for lead in leads), 0)


@once_per_town
def _different_clues(town: Town) -> list[int]:
    return sorted({clue.true_of for clue in clues(town)}, key=int.bit_count)


class _Search:
    """Goes through the sets in which no hint is needless, for a few of the right size."""

    def __init__(self, fewest: int, most: int) -> None:
        self._fewest, self._most = fewest, most
        self._looks_left = _LOOKS_TO_SEARCH

    def find(self, leads: list[Lead], wrong: int) -> list[list[Lead]]:
        """If it meets none of that size, then the largest that it met."""
        best: list[list[Lead]] = []
        for chosen in self._sets([], leads, wrong):
            size, to_beat = (min(len(each), self._fewest) for each in (chosen, (best or [[]])[0]))
            if size >= to_beat:
                best = [chosen] if size > to_beat else [*best, chosen][:_FEWEST_TRIES]
            if size == self._fewest and len(best) == _FEWEST_TRIES:
                break
        return best

    def _sets(self, chosen: list[Lead], leads: list[Lead], up: int) -> Iterator[list[Lead]]:
        if not up:
            yield chosen
        elif len(chosen) < self._most:
            self._looks_left -= len(leads) + 10
            leads = _sparing([lead for lead in leads if lead.out & up], own_work(chosen))
            if up & ~_all_out(leads):
                return
            # Some hint has to rule out the first card that is up.
            card = up & -up
            later = [lead for lead in leads if not lead.out & card]
            for lead in leads:
                if lead.out & card and self._looks_left > 0:
                    yield from self._sets([*chosen, lead], later, up & ~lead.out)
                    later.append(lead)
