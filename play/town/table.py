"""Turns sight into what the town's templates draw."""

from math import dist
from typing import Any

from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext_lazy as _

from games.messages import Message
from games.town.content import House, Town
from games.town.sight import Sight
from games.town.state import DARK, MORNING
from media.town.dolls import Doll, doll_of
from media.town.speech import line_for, time_of_day
from play.town.captions import captions
from play.town.guide import guide
from play.town.pieces import map_for

_ACTIONS = {
    "give": _("Give"),
    "where": _("Where?"),
    "door": _("Open the door"),
    "magic": _("Magic"),
    "ask": _("Is it you?"),
}
_CHIPS = 2


def present(town: Town, sight: Sight, refusal: Message | None) -> dict[str, Any]:
    dolls = {child: doll_of(town, child, shirt) for child, shirt in sight.shirts.items()}
    step, pets = guide(town, sight), sight.options.pets
    minutes = sight.minutes
    return {
        "dolls": dolls,
        "pet": pets[sight.up],
        "other_pets": pets[sight.up + 1 :] + pets[: sight.up],
        "day_gone": None if minutes is None else (minutes - MORNING) / (DARK - MORNING),
        "time": "" if minutes is None else time_of_day(minutes),
        "guide": step,
        "captions": captions(town, sight, step.prompt, refusal),
        # A close-up and the ending draw no map, so it is only worked out when a template asks.
        "maps": SimpleLazyObject(
            lambda: [map_for(town, sight, dolls, "wide"), map_for(town, sight, dolls, "tall")]
        ),
        "lit_houses": [house for house in town.houses if house.id in sight.lit_houses],
        "lit_crossroads": _beside_houses(town, sight.lit_crossroads),
        "companions": [town.child[child] for child in sight.companions],
        "chips": [town.child[child] for child in _chips(sight, step.take)],
        "keys": [town.house[house] for house in sight.keys],
        "toys": [town.toy[toy] for toy in sight.toys],
        "heard": [town.hint[given.hint] for given in sight.hints],
        # A riddle may be about names, which the cards don't otherwise show.
        "has_riddles": any(hint.trait is None or hint.text for hint in town.hints),
        "telling": _telling(town, sight, dolls),
        "close_up": _close_up(town, sight, dolls) if sight.picked else None,
    }


def _beside_houses(town: Town, crossroads: list[str]) -> list[tuple[str, House]]:
    """Off the map, a crossroad is known by a house near it that no other crossroad has taken."""
    free, pairs = list(town.houses), []
    for crossroad in (town.crossroad[each] for each in crossroads):
        here = (crossroad.at.x, crossroad.at.y)
        _, nearest = min((dist(here, (h.at.x, h.at.y)), n) for n, h in enumerate(free))
        pairs.append((crossroad.id, free.pop(nearest) if len(free) > 1 else free[0]))
    return pairs


def _chips(sight: Sight, suggested: str | None) -> list[str]:
    """The companions worth a place in the tray: those who have a home to be taken to."""
    wanted = [
        child
        for child in sight.companions
        if child in (sight.taking, suggested)
        or (child in sight.asked and sight.homes.get(child) != sight.standing[child])
    ]
    wanted.sort(
        key=lambda c: (c != suggested, c != sight.taking, sight.homes.get(c) not in sight.keys)
    )
    return wanted[:_CHIPS]


def _telling(town: Town, sight: Sight, dolls: dict[str, Doll]) -> dict[str, Any] | None:
    """The child who has just given a hint, in front of its open door."""
    said = sight.just_said if not sight.cards_to_turn else sight.said
    hint = next((each for each in said if each.code == "hint"), None)
    if hint is None or sight.phase not in ("roll", "fairy"):
        return None
    child = str(hint.values["child"])
    return {
        "doll": dolls[child],
        "house": town.house[sight.homes[child]],
        "line": line_for(town, hint, sight.options.pets[sight.up]),
        "rules_out": hint.values["rules_out"],
    }


def _close_up(town: Town, sight: Sight, dolls: dict[str, Doll]) -> dict[str, Any]:
    there = [child for child in sight.shirts if sight.standing.get(child) == sight.here]
    resident = next((c for c, house in sight.homes.items() if house == sight.here), None)
    return {
        "house": town.house[sight.here],
        "is_open": resident in sight.opened,
        "sign": None if resident in (sight.host, *sight.opened) else resident,
        "children": [(town.child[c], dolls[c], _home(town, sight, c)) for c in there],
        "host": None if sight.host in there else town.child[sight.host],
        "hall": town.house[str(town.hall)],
        "brought": town.child[sight.brought] if sight.brought else None,
        "stops": [town.house[house] for house in sight.stops],
        "actions": [(a, _ACTIONS[a], refusal is None) for a, refusal in sight.refusals.items()],
    }


def _home(town: Town, sight: Sight, child: str) -> House | None:
    """Shown over the head of a child who still has to be taken there."""
    home = sight.homes.get(child)
    return town.house[home] if home and home != sight.here else None
