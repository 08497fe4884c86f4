"""Turns sight into what the town's templates draw."""

from functools import partial
from typing import Any

from django.utils.translation import gettext_lazy as _

from games.messages import Message
from games.town.asking.dealing import has_questions
from games.town.content import House, Town
from games.town.sight import Sight
from games.town.state import DARK, MORNING
from media.town.dolls import doll_of
from media.town.sky import SKIES
from media.town.speech import time_of_day
from media.town.words import looks
from play.questions.panel import Panel, panel_of
from play.town import description
from play.town.captions import captions, hints_heard, line_of
from play.town.cards import cards
from play.town.guide import Guide, guide
from play.town.happenings import happenings, way_walked
from play.town.pieces import grounds, maps
from play.town.players import players
from play.town.targets import targets

ACTION_NAMES = {
    "give": _("Give"),
    "where": _("Where?"),
    "door": _("Open the door"),
    "magic": _("Magic"),
    "ask": _("Is it you?"),
}
_WAIT = _("Wait")
_CHIPS = 2


def present(town: Town, sight: Sight, refusal: Message | None) -> dict[str, Any]:
    """A value that can be called is worked out only if a template asks for it."""
    step = guide(town, sight)
    telling = _telling(town, sight)
    houses, crossroads = description.houses(town, sight), description.crossroads(town, sight)
    return {
        **frame(town, sight),
        "grounds": grounds(town),
        "players": players(sight),
        "guide": step,
        "captions": captions(town, sight, step, refusal),
        "nudge": step.suggestion and line_of(town, sight, step.suggestion),
        "happenings": [] if refusal else happenings(town, sight),
        "maps": partial(maps, town, sight, partial(targets, sight, step, houses, crossroads)),
        "houses": houses,
        "crossroads": crossroads,
        "elsewhere": partial(description.elsewhere, town, sight),
        "lit_houses": [house for house in town.houses if house.id in sight.lit_houses],
        "lit_crossroads": [
            (crossroads[id_], description.nearest_houses(town)[id_]) for id_ in sight.lit_crossroads
        ],
        "companions": [town.child[child] for child in sight.companions],
        "chips": [town.child[child] for child in _chips(sight, step.take)],
        "cards": cards(town, sight, step.card, telling["rules_out"] if telling else ()),
        "telling": telling,
        "has_questions": has_questions(town),
        "quiz": quiz(town, sight, refusal),
        "close_up": _close_up(town, sight, step) if sight.picked else None,
    }


def frame(town: Town, sight: Sight) -> dict[str, Any]:
    """What is drawn with or without a map: the cast, the pets, the sky and the toolbox."""
    pets, minutes = sight.options.pets, sight.minutes
    return {
        "cast": partial(_cast, town, sight),
        "pet": pets[sight.up],
        "pet_name": description.pet_name(pets[sight.up]),
        "other_pets": pets[sight.up + 1 :] + pets[: sight.up],
        "skies": [
            (form, sky, None if minutes is None else sky.at(_day_gone(minutes)))
            for form, sky in SKIES.items()
        ],
        "hour": None if minutes is None else minutes // 60,
        "time": "" if minutes is None else time_of_day(minutes),
        "heard": hints_heard(town, sight),
        "keys": [town.house[house] for house in sight.keys],
        "toys": [town.toy[toy] for toy in sight.toys],
        "owner": town.child[sight.owner] if sight.owner else None,
    }


def quiz(town: Town, sight: Sight, refusal: Message | None) -> Panel | None:
    if sight.question is None:
        return None
    words, asker = partial(line_of, town, sight), sight.opened[-1]
    return panel_of(town, sight.question, words, sight.just_said, refusal, asker)


def _day_gone(minutes: int) -> float:
    return min(max((minutes - MORNING) / (DARK - MORNING), 0), 1)


def _cast(town: Town, sight: Sight) -> list[tuple[str, object, str]]:
    return [
        (child, doll_of(town, child, shirt), looks(town, child))
        for child, shirt in sight.shirts.items()
    ]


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


def _telling(town: Town, sight: Sight) -> dict[str, Any] | None:
    """The child who has just given a hint, in front of its open door."""
    said = sight.just_said if not sight.cards_to_turn else sight.said
    hint = next((each for each in said if each.code == "hint"), None)
    # The teacher's hint comes at any point of a turn.
    is_extra = any(each.code == "extra_hint" for each in sight.just_said)
    if hint is None or not (is_extra or sight.phase in ("roll", "fairy")):
        return None
    child = str(hint.values["child"])
    return {
        "child": child,
        "house": town.house[str(town.hall) if child == sight.host else sight.homes[child]],
        "used_a_key": child != sight.host,
        "line": line_of(town, sight, hint),
        "rules_out": sight.hints[-1].rules_out,
    }


def _close_up(town: Town, sight: Sight, step: Guide) -> dict[str, Any]:
    there = [child for child in sight.shirts if sight.standing.get(child) == sight.here]
    resident = next((c for c, house in sight.homes.items() if house == sight.here), None)
    return {
        "house": town.house[sight.here],
        "way": way_walked(town, sight),
        "is_open": resident in sight.opened,
        "sign": None if resident in (sight.host, *sight.opened) else resident,
        "children": [(town.child[child], _home(town, sight, child)) for child in there],
        "host": None if sight.host in there else town.child[sight.host],
        "hall": town.house[str(town.hall)],
        "brought": town.child[sight.brought] if sight.brought else None,
        "stops": [town.house[house] for house in sight.stops],
        "actions": [
            *((a, ACTION_NAMES[a], not why, a == step.action) for a, why in sight.refusals.items()),
            ("wait", _WAIT, True, step.wait),
        ],
    }


def _home(town: Town, sight: Sight, child: str) -> House | None:
    """Shown over the head of a child who still has to be taken there."""
    home = sight.homes.get(child)
    return town.house[home] if home and home != sight.here else None
