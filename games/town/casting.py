"""Draws the children of one game from the cast."""

from collections.abc import Iterable, Iterator

from games.chance import Chance
from games.packs import limits
from games.town import cast
from games.town.chart import chart_column, chart_columns
from games.town.content import Town, once_per_town
from games.town.hints import true_of
from games.town.largest_game import largest_without_twins

LITTLE_CHILDREN = 4


def draw(town: Town, chance: Chance) -> list[str]:
    """A child for each house, as far as the cast goes. The pinned ones come first."""
    need = cast.fewest_children(town)
    if cast.forest_children(town) and most_children(town) >= cast.FOREST_NEEDS:
        need = max(need, cast.FOREST_NEEDS)
    order = [
        *_needed_by_story(town, chance, cast.pinned_children(town)),
        *chance.shuffled(town.child),
    ]
    apart, most = cast.kept_apart(town), len(town.houses)
    drawn = _in_other_shirts(town, cast.pinned_children(town), order, apart, need, most)
    if len(drawn) < need:
        drawn = _in_other_shirts(town, largest_game(town)[:need], order, apart, need, most)
    return drawn


def draw_for_little_ones(town: Town, chance: Chance) -> list[str]:
    need, most = limits.MIN_CHILDREN, min(LITTLE_CHILDREN, len(town.houses))
    order, host = chance.shuffled(town.child), [town.host] if town.host else []
    if only_story_tells_apart(town):
        sure = [*host, *([town.owner] if town.owner and town.owner != town.host else [])]
        return _in_other_shirts(town, sure, order, cast.kept_apart(town), need, most)
    drawn = _in_other_shirts(town, host, order, cast.twins(town), need, most)
    if len(drawn) < need:
        sure = _largest_dealt_game(town)[:need]
        drawn = _in_other_shirts(town, sure, order, cast.twins(town), need, most)
    return drawn


def draw_for_riddle(town: Town, chance: Chance, cards: int | None = None) -> list[str]:
    """The whole cast or so many cards, in the cast's order.

    Her whole cast and a chart keep their twins, as long as enough others can be the owner.
    """
    if not town.story and (cards is None or cards >= len(town.children) or chart_columns(town)):
        drawn = _some_of(town, list(town.child), chance, cards)
        owners = findable(town, drawn)
        if len(owners) >= limits.MIN_CHILDREN and town.owner in (None, *owners):
            return drawn
    return _draw_apart(town, chance, cards)


def findable(town: Town, cards: list[str]) -> list[str]:
    """Those of these cards that the hints tell from all the others."""
    alike, among = cast.never_ruled_out(town), set(cards)
    return [card for card in cards if among.isdisjoint(alike[card])]


def _draw_apart(town: Town, chance: Chance, cards: int | None) -> list[str]:
    drawn = set(town.child if town.story else _without_twins(town, chance))
    return _some_of(town, [child for child in town.child if child in drawn], chance, cards)


def draw_for_pairs(town: Town, chance: Chance, cards: int | None) -> list[str]:
    """Any card may be the secret. Numbers differ to the eye, whichever hints are on."""
    if chart_columns(town):
        return _some_of(town, list(town.child), chance, cards)
    return _draw_apart(town, chance, cards)


def _some_of(town: Town, whole: list[str], chance: Chance, cards: int | None) -> list[str]:
    if cards is None or (cards := max(cards, limits.MIN_CHILDREN)) >= len(whole):
        return whole
    if chart_columns(town) and not town.story:
        return _part_of_the_chart(town, whole, cards, chance)
    order = [town.owner, *_needed_by_story(town, chance, []), *chance.shuffled(whole)]
    drawn = set(list(dict.fromkeys(filter(None, order)))[:cards])
    return [child for child in whole if child in drawn]


def _without_twins(town: Town, chance: Chance) -> list[str]:
    twins = cast.twins(town)
    if not any(twins.values()):
        return list(town.child)
    order = sorted(chance.shuffled(town.child), key=lambda child: len(twins[child]))
    drawn = _fill_up([town.owner] if town.owner else [], order, twins, len(order))
    if len(drawn) < limits.MIN_CHILDREN:
        drawn = _fill_up(largest_game(town), order, twins, len(order))
    return drawn


def _part_of_the_chart(town: Town, whole: list[str], cards: int, chance: Chance) -> list[str]:
    """Numbers that follow each other, from the start of a row if that can be."""
    runs = [whole[at : at + cards] for at in range(len(whole) - cards + 1)]
    runs = [run for run in runs if town.owner is None or town.owner in run]
    tidy = [run for run in runs if run[0] == whole[0] or not chart_column(town, run[0])]
    return chance.pick(tidy or runs)


def only_story_tells_apart(town: Town) -> bool:
    """Then there are no hints to deal, and even little ones have to keep the story's owner."""
    return bool(town.story) and len(_largest_dealt_game(town)) < limits.MIN_CHILDREN


@once_per_town
def largest_game(town: Town) -> list[str]:
    """As many as could share a game, pinned ones first. Nobody, if two of those are twins."""
    pinned = cast.pinned_children(town)
    if town.story:
        return [*pinned, *(child for child in town.child if child not in pinned)]
    return _largest_with(town, pinned)


def most_children(town: Town) -> int:
    """How many the largest game in this town has."""
    return min(len(largest_game(town)), len(town.houses))


@once_per_town
def _largest_dealt_game(town: Town) -> list[str]:
    return _largest_with(town, [town.host] if town.host else [])


def _largest_with(town: Town, sure: list[str]) -> list[str]:
    twins = cast.twins(town)
    if any(twins[child].intersection(sure) for child in sure):
        return []
    free = [child for child in twins if child not in sure and twins[child].isdisjoint(sure)]
    return [*sure, *largest_without_twins(free, cast.never_ruled_out(town))]


def _needed_by_story(town: Town, chance: Chance, pinned: list[str]) -> Iterator[str]:
    """For each hint of a pinned story, a child whom it rules out. Else it would tell nothing."""
    left = list(town.child)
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


def _in_other_shirts(
    town: Town, sure: list[str], order: list[str], apart: cast.Apart, need: int, most: int
) -> list[str]:
    """Cards are known by their shirts, so one repeats only where the game would be too small."""
    drawn = list(sure)
    if shirt := town.trait_for("shirt"):
        worn = {town.child[child].value_of(shirt) for child in drawn}
        for child in order:
            its = town.child[child].value_of(shirt)
            if len(drawn) < most and its not in worn and apart[child].isdisjoint(drawn):
                drawn.append(child)
                worn.add(its)
        if len(drawn) >= need:
            return drawn
    return _fill_up(drawn, order, apart, most)
