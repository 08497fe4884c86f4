"""What a careful player would like to do with each child, and how much, judged from sight."""

from collections.abc import Mapping
from typing import TypeAlias

from games.town.sight import Sight
from games.town.state import Action

DOOR = 100.0
_WIN = 1000.0

#: Its worth, and the action. A plain tuple, as millions are made.
Wish: TypeAlias = tuple[float, Action]


def wishes(sight: Sight, homes: Mapping[str, str]) -> dict[str, Wish]:
    """The best action with each child in town, wherever it stands. Doors are judged apart."""
    host, emptied = sight.host, sight.emptied
    if len(sight.suspects) == 1:
        return _last_steps(sight, [c for c in sight.standing if c != host and c not in emptied])

    unknown = sight.shirts.keys() - homes.keys()
    shut = [homes[child] for child in homes if child != host and child not in sight.opened]
    locked = [house for house in shut if house not in sight.keys]
    spare_keys = len(sight.keys) - (len(shut) - len(locked))
    keys_out = len(sight.shirts) - 1 - len(sight.opened) - len(sight.keys)
    # With enough doors ready, bringing those children home counts for more than gathering.
    urge = 1.0 if len(shut) - len(locked) < sight.hints_to_come else 0.5

    # Each is worth the chance that it readies a door, and a little for what it may lead to.
    where = urge * (22 + 60 * spare_keys / max(len(unknown), 1))
    give = urge * (5 + 25 * len(locked) / max(keys_out, 1))
    holders = set(map(sight.known_keys.get, locked))
    callers = set(map(sight.known_friends.get, sight.forest))
    result: dict[str, Wish] = {}
    is_free = sight.options.little
    for child in sight.standing:
        if child == host:
            continue
        worth = 0.0 if child in emptied else give
        if child in holders:
            worth = urge * 65
        if child in callers:
            worth = max(worth, urge * 9)
        elif None in callers and child not in sight.has_given:
            # It may be a best friend, who would only call.
            worth *= 0.7
        if child in unknown and (where >= worth or is_free):
            result[child] = (where + (worth if is_free else 0), "where")
        elif worth:
            result[child] = (worth, "give")
    return result


def _last_steps(sight: Sight, givers: list[str]) -> dict[str, Wish]:
    """One suspect is left: fetch a toy, call the owner from the forest, and ask."""
    owner = sight.suspects[0]
    if sight.toys and owner in sight.standing:
        return {owner: (_WIN, "ask")}
    result: dict[str, Wish] = {}
    wanted = [owner] if owner in sight.forest else []
    if not sight.toys:
        holders = set(sight.known_toys.values())
        result = {child: (80 if child in holders else 30, "give") for child in givers}
        if not givers or holders.intersection(sight.forest):
            wanted = sight.forest
    for child in wanted:
        if child in sight.known_friends:
            result[sight.known_friends[child]] = (90, "give")
        else:
            # A best friend calls before it gives, so it is none of those who have given.
            result |= {each: (50, "give") for each in givers if each not in sight.has_given}
    return result
