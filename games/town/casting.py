"""Draws the children of one game from the cast (T2, T4, T24)."""

from collections.abc import Iterable, Iterator

from games.chance import Chance
from games.packs import limits
from games.town import cast
from games.town.content import Town, once_per_town
from games.town.hints import true_of

_LITTLE_CHILDREN = 4
_SEARCH_STEPS = 50_000


def draw(town: Town, chance: Chance) -> list[str]:
    """A child for each house, as far as the cast goes. The pinned ones come first."""
    apart, most = cast.kept_apart(town), len(town.houses)
    order = [*_needed_by_story(town, chance), *chance.shuffled(town.child)]
    drawn = _fill_up(cast.pinned_children(town), order, apart, most)
    if len(drawn) < cast.fewest_children(town):
        drawn = _fill_up(smallest_game(town) or [], order, apart, most)
    return drawn


def draw_for_little_ones(town: Town, chance: Chance) -> list[str]:
    most, order = min(_LITTLE_CHILDREN, len(town.houses)), chance.shuffled(town.child)
    host = [town.host] if town.host else []
    if only_story_tells_apart(town):
        sure = [*host, *([town.owner] if town.owner and town.owner != town.host else [])]
        return _fill_up(sure, order, cast.kept_apart(town), most)
    drawn = _fill_up(host, order, cast.alike(town), most)
    if len(drawn) < limits.MIN_CHILDREN:
        drawn = _fill_up(_smallest_dealt_game(town) or [], order, cast.alike(town), most)
    return drawn


def draw_for_riddle(town: Town, chance: Chance) -> list[str]:
    """The whole cast, but only one of any twins (T26)."""
    if town.story:
        return list(town.child)
    twins = cast.twins(town)
    order = sorted(chance.shuffled(town.child), key=lambda child: len(twins[child]))
    drawn = _fill_up([town.owner] if town.owner else [], order, twins, len(order))
    if len(drawn) < limits.MIN_CHILDREN:
        drawn = _fill_up(smallest_game(town) or [], order, twins, len(order))
    return drawn


def only_story_tells_apart(town: Town) -> bool:
    """Then there are no hints to deal, and even little ones have to keep the story's owner."""
    return bool(town.story) and _smallest_dealt_game(town) is None


@once_per_town
def smallest_game(town: Town) -> list[str] | None:
    """Children for one game, pinned ones first. A pack that has none can't be published."""
    return _search(cast.pinned_children(town), cast.kept_apart(town), cast.fewest_children(town))


@once_per_town
def _smallest_dealt_game(town: Town) -> list[str] | None:
    if not town.story:
        pinned_game = sorted(smallest_game(town) or [], key=lambda child: child != town.host)
        return pinned_game[: limits.MIN_CHILDREN] or None
    return _search([town.host] if town.host else [], cast.alike(town), limits.MIN_CHILDREN)


def _needed_by_story(town: Town, chance: Chance) -> Iterator[str]:
    """For each hint of a pinned story, a child whom it rules out. Else it would tell nothing."""
    left, pinned = list(town.child), cast.pinned_children(town)
    for step in town.story:
        fits = set(true_of(town, town.hint[step.hint]))
        out = [child for child in left if child not in fits]
        if out and not set(out).intersection(pinned):
            yield chance.pick(out)
        left = [child for child in left if child in fits]


def _fill_up(sure: list[str], order: Iterable[str], apart: cast.Apart, most: int) -> list[str]:
    drawn = list(sure)
    for child in order:
        if len(drawn) < most and child not in drawn and apart[child].isdisjoint(drawn):
            drawn.append(child)
    return drawn


def _search(sure: list[str], apart: cast.Apart, need: int) -> list[str] | None:
    if any(apart[child].intersection(sure) for child in sure):
        return None
    steps_left = _SEARCH_STEPS

    def fill(chosen: list[str], free: list[str]) -> list[str] | None:
        nonlocal steps_left
        if len(chosen) >= need:
            return chosen
        for number, child in enumerate(free):
            steps_left -= 1
            if len(chosen) + len(free) - number < need or steps_left < 0:
                break
            rest = [other for other in free[number + 1 :] if other not in apart[child]]
            if found := fill([*chosen, child], rest):
                return found
        return None

    free = [child for child in apart if child not in sure and apart[child].isdisjoint(sure)]
    # Of children who are kept from the same others, one stands for all.
    unlike = {frozenset({child, *apart[child]}): child for child in free}.values()
    return fill(sure, sorted(unlike, key=lambda child: len(apart[child])))
