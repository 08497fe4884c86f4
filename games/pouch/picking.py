"""Which figures go into the pouches, and which stay in the box (P2, P16)."""

from games.chance import Chance
from games.messages import Refused
from games.packs import limits
from games.pouch.content import Pouches
from games.pouch.options import LEVEL_RULES, MAX_POUCHES, Options

_TRIES = 24
_NEARLY_AS_GOOD = 0.12


def pick_figures(content: Pouches, options: Options, chance: Chance) -> tuple[list[str], list[str]]:
    level = LEVEL_RULES[options.level]
    pick = options.pick or ("chosen" if options.chosen else level.pick)
    figures = chance.shuffled(content.outlines)
    if len(figures) < limits.MIN_FIGURES:
        raise Refused("too_few_figures", least=limits.MIN_FIGURES)
    count = min(options.pouches or level.pouches, len(figures))

    if pick == "chosen":
        first = [figure for figure in figures if figure in options.chosen]
        if len(first) < limits.MIN_FIGURES:
            raise Refused("choose_more_figures", least=limits.MIN_FIGURES)
        count = min(options.pouches or MAX_POUCHES, len(first))
    elif pick == "chance":
        first = []
    else:
        first = _by_likeness(content, figures, count, chance, alike=pick == "alike")
    figures = first + [figure for figure in figures if figure not in first]
    return figures[:count], figures[count:]


def _by_likeness(
    content: Pouches, figures: list[str], count: int, chance: Chance, *, alike: bool
) -> list[str]:
    """Grows a group from each of some figures, and draws one of the best, so that games vary."""
    from games.geometry.likeness import likeness_table

    table = likeness_table([content.outlines[figure] for figure in figures])
    costs = [[1 - value for value in row] for row in table] if alike else table
    groups = sorted(_grown(costs, first, count) for first in range(min(len(figures), _TRIES)))
    best = [group for cost, group in groups if cost <= groups[0][0] + _NEARLY_AS_GOOD]
    return [figures[at] for at in chance.pick(best)]


def _grown(costs: list[list[float]], first: int, count: int) -> tuple[float, list[int]]:
    """A group is as bad as its worst pair. Each step adds the figure that makes it least worse."""
    group, worst = [first], 0.0
    joining = {at: cost for at, cost in enumerate(costs[first]) if at != first}
    while len(group) < count:
        new = min(joining, key=joining.__getitem__)
        worst = max(worst, joining.pop(new))
        group.append(new)
        joining = {at: max(cost, costs[new][at]) for at, cost in joining.items()}
    return worst, group
