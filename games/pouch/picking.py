"""Which figures go into the pouches, and which stay in the box."""

from itertools import combinations
from statistics import median

from games.chance import Chance
from games.messages import Refused
from games.packs import limits
from games.pouch.content import Pouches
from games.pouch.options import LEVEL_RULES, MAX_POUCHES, Options, Pick

_TRIES = 24
_NEARLY_AS_GOOD = 0.06


def pick_figures(
    content: Pouches, options: Options, chance: Chance, among: list[str]
) -> tuple[list[str], list[str]]:
    level = LEVEL_RULES[options.level]
    pick = _pick(options)
    figures = chance.shuffled(among)
    if len(figures) < limits.MIN_FIGURES:
        raise Refused("too_few_figures", least=limits.MIN_FIGURES)
    count = min(options.pouches or level.pouches, len(figures))

    # A teacher who has drawn a cork expects to meet it, unless the players ask for something else.
    favourites = [] if options.pick else [f for f in figures if content.figure[f].favourite]

    if pick == "chosen":
        first = [figure for figure in figures if figure in options.chosen]
        if len(first) < limits.MIN_FIGURES:
            raise Refused("choose_more_figures", least=limits.MIN_FIGURES)
        count = min(options.pouches or MAX_POUCHES, len(first))
    elif pick == "chance":
        first = favourites
    elif len(favourites) >= count:
        first = _by_likeness(content, favourites, [], count, chance, alike=False)
    else:
        first = _by_likeness(content, figures, favourites, count, chance, alike=pick == "alike")
    figures = first + [figure for figure in figures if figure not in first]
    return figures[:count], figures[count:]


def chosen_figures(options: Options, among: list[str]) -> list[str]:
    """Those that were chosen by hand. Each is to come up, however few the pouches."""
    by_hand = options.chosen if _pick(options) == "chosen" else []
    return [figure for figure in among if figure in by_hand]


def _pick(options: Options) -> Pick:
    return options.pick or ("chosen" if options.chosen else LEVEL_RULES[options.level].pick)


def _by_likeness(
    content: Pouches,
    figures: list[str],
    sure: list[str],
    count: int,
    chance: Chance,
    *,
    alike: bool,
) -> list[str]:
    """Grows a group from each of some figures, and draws one of the best, so that games vary."""
    table = _likenesses(content, figures)
    costs = [[1 - value for value in row] for row in table] if alike else table
    given = [figures.index(figure) for figure in sure]
    starts = [at for at in range(len(figures)) if at not in given][:_TRIES]
    groups = sorted(_grown(costs, [*given, start], count) for start in starts)
    best = [group for cost, group in groups if cost <= groups[0][0] + _NEARLY_AS_GOOD]
    return [figures[at] for at in chance.pick(best)]


def _likenesses(content: Pouches, figures: list[str]) -> list[list[float]]:
    """A real thing with no outline can't be measured, and counts as neither alike nor different."""
    from games.geometry.likeness import likeness_table

    measured = [figure for figure in figures if figure in content.outlines]
    table = likeness_table([content.outlines[figure] for figure in measured]) if measured else []
    if measured == figures:
        return table
    rows = {
        a: dict(zip(measured, row, strict=True)) for a, row in zip(measured, table, strict=True)
    }
    usual = median([rows[a][b] for a, b in combinations(measured, 2)] or [0])
    return [[rows.get(a, {}).get(b, usual) for b in figures] for a in figures]


def _grown(costs: list[list[float]], first: list[int], count: int) -> tuple[float, list[int]]:
    """A group is as bad as its worst pair. Each step adds the figure that makes it least worse."""
    group = list(first)
    worst = max((costs[a][b] for a, b in combinations(group, 2)), default=0.0)
    others = (at for at in range(len(costs)) if at not in group)
    joining = {at: max(costs[member][at] for member in group) for at in others}
    while len(group) < count:
        new = min(joining, key=joining.__getitem__)
        worst = max(worst, joining.pop(new))
        group.append(new)
        joining = {at: max(cost, costs[new][at]) for at, cost in joining.items()}
    return worst, group
