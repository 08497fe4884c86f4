"""Checks that the pins can all be honoured, and that there is a toy to win with."""

from collections.abc import Iterator

from games.packs import limits
from games.packs.problems import Problem, error, warning
from games.town import cast, casting
from games.town.content import Town


def check_pins(town: Town) -> Iterator[Problem]:
    for place, child in (("host", town.has_board and town.host), ("owner", town.owner)):
        if child and child not in town.child:
            yield error(place, "lost_child")
    if not town.has_board:
        return
    yield from _holders(town)
    yield from _homes(town)
    yield from _forest(town)
    yield from _toys(town)
    needed = cast.fewest_children(town)
    if needed > max(len(town.houses), limits.MIN_HOUSES):
        yield error("houses", "too_many_pins", needed=needed, houses=len(town.houses))


def _holders(town: Town) -> Iterator[Problem]:
    holders = {
        **{f"houses/{h.id}/key_holder": h.key_holder for h in town.houses if h.id != town.hall},
        **{f"toys/{toy.id}/holder": toy.holder for toy in town.toys},
        **{f"stars/{star.id}/holder": star.holder for star in town.stars},
    }
    for place, child in holders.items():
        if child and child not in town.child:
            yield error(place, "lost_child")
        elif child and child == town.host:
            yield error(place, "host_holds", child=child)

    has_star: set[str] = set()
    for star in town.stars:
        if star.holder in has_star:
            yield error(f"stars/{star.id}/holder", "two_stars", child=star.holder)
        elif star.holder in town.child:
            has_star.add(star.holder)
        no_bridge = star.spell == "bridge" and not any(path.bridge for path in town.paths)
        if star.spell and town.rules.spells and star.spell not in town.rules.spells:
            yield error(f"stars/{star.id}/spell", "spell_is_off", spell=star.spell)
        elif no_bridge or (star.spell == "crossroads" and not town.crossroads):
            yield warning(f"stars/{star.id}/spell", "idle_spell", spell=star.spell)


def _homes(town: Town) -> Iterator[Problem]:
    residents: dict[str, str] = {}
    for child in town.children:
        place = f"children/{child.id}/home"
        if child.home is None:
            continue
        if child.home not in town.house:
            yield error(place, "lost_house")
        elif child.id == town.host:
            yield error(place, "host_has_home", child=child.id)
        elif child.home == town.hall:
            yield error(place, "lives_in_hall", child=child.id)
        elif (other := residents.setdefault(child.home, child.id)) != child.id:
            yield error(place, "same_home", child=child.id, other=other, house=child.home)


def _forest(town: Town) -> Iterator[Problem]:
    forest = cast.forest_children(town)
    for number, child in enumerate(forest):
        place, friend = f"children/{child}", town.child[child].friend
        if child == town.host:
            yield error(f"{place}/in_forest", "host_in_forest", child=child)
        elif number >= cast.MAX_FOREST_CHILDREN:
            yield error(f"{place}/in_forest", "forest_full", child=child)
        elif 0 < casting.most_children(town) < cast.FOREST_NEEDS:
            yield warning(f"{place}/in_forest", "no_forest", child=child, fewest=cast.FOREST_NEEDS)
        if friend and friend not in town.child:
            yield error(f"{place}/friend", "lost_child")
        elif friend and friend == town.host:
            yield error(f"{place}/friend", "host_is_friend", child=child, friend=friend)
        elif friend in forest:
            yield error(f"{place}/friend", "friend_in_forest", child=child, friend=friend)


def _toys(town: Town) -> Iterator[Problem]:
    if not town.toys:
        yield error("toys", "no_toys")
    for toy in town.toys:
        if not toy.name.strip():
            yield error(f"toys/{toy.id}/name", "toy_without_name", toy=toy.id)
    most = min(max(casting.most_children(town), limits.MIN_CHILDREN) // 2, town.rules.most_toys)
    if sum(toy.holder is not None for toy in town.toys) > most:
        yield warning("toys", "too_many_toys", most=most)
