"""The yard where the pet has arrived, with its children and what can be done there."""

import json
from functools import lru_cache
from itertools import pairwise

from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from games.town.content import Town
from games.town.roads import roads
from games.town.sight import Sight
from play.fragments import joined
from play.town.guide import Guide
from play.town.scene import NOTHING, Scene
from play.town.tray import chips

ACTION_NAMES = {
    "give": _("Give"),
    "where": _("Where?"),
    "door": _("Open the door"),
    "magic": _("Magic"),
    "ask": _("Is it you?"),
}
_WAIT = _("Wait")


def close_up(scene: Scene, sight: Sight, step: Guide) -> SafeString:
    town, pet, picked, host = scene.town, sight.options.pets[sight.up], sight.picked, sight.host
    there = [child for child in sight.shirts if sight.standing.get(child) == sight.here]
    resident = next((c for c, house in sight.homes.items() if house == sight.here), None)
    sign = None if resident in (host, *sight.opened) else resident
    children = [
        _child(scene, c, _home(sight, c), c in sight.stars, c == picked, c == step.pick)
        for c in there
    ]
    actions = [(str(a), not why, a == step.action) for a, why in sight.refusals.items()]
    actions.append(("wait", True, step.wait))
    blank = scene.part(
        "_close_up.html",
        pet=pet,
        crowding="crowd" if len(there) > 3 else "few" if len(there) > 1 else "",
        has_brought=bool(sight.brought),
        has_stops=bool(sight.stops),
        has_companions=bool(sight.companions),
    )
    return blank.filled(
        id=sight.here,
        name=town.house[sight.here].name,
        way=_way_walked(town, sight),
        brought=sight.brought,
        house=_house(scene, sight.here, resident in sight.opened, sign),
        children=joined(children),
        stops=joined([_stop(scene, sight.brought, house) for house in sight.stops]),
        companions=chips(scene, sight, step, sight.companions),
        host=NOTHING if host in there else _host(scene, host, host == picked, host == step.pick),
        toys=_toys(scene, *sight.toys) if sight.phase == "toy" else NOTHING,
        actions=joined([_action(scene, picked, *each, sight.options.prompts) for each in actions]),
    )


def _home(sight: Sight, child: str) -> str | None:
    """Shown over the head of a child who still has to be taken there."""
    home = sight.homes.get(child)
    return home if home != sight.here else None


def _way_walked(town: Town, sight: Sight) -> str:
    """As JSON: each path that the pet took, the place it left, and whether it went backwards."""
    ways = roads(town, sight.crossroads, bridge_open=sight.bridge_open)
    paths, legs = {path.id: path for path in town.paths}, []
    for start, end in pairwise(sight.route):
        place = start
        for path in (paths[each] for each in ways.paths_between(start, end)):
            legs.append([path.id, place, path.start != place])
            place = path.end if path.start == place else path.start
    return json.dumps(legs, separators=(",", ":"))


@lru_cache(maxsize=2048)
def _house(scene: Scene, id_: str, is_open: bool, sign: str | None) -> SafeString:
    return scene.render("near/_house.html", house=scene.town.house[id_], is_open=is_open, sign=sign)


@lru_cache(maxsize=4096)
def _child(
    scene: Scene, id_: str, home: str | None, has_star: bool, is_picked: bool, is_next: bool
) -> SafeString:
    child = scene.town.child[id_]
    blank = scene.part(
        "near/_child.html",
        id=id_,
        name=child.name,
        has_home=bool(home),
        has_star=has_star,
        is_picked=is_picked,
        is_next=is_next,
    )
    return blank.filled(home=home and _house(scene, home, False, None))


@lru_cache(maxsize=2048)
def _stop(scene: Scene, child: str, house: str) -> SafeString:
    town = scene.town
    return scene.render("near/_stop.html", child=town.child[child], house=town.house[house])


@lru_cache(maxsize=512)
def _host(scene: Scene, id_: str, is_picked: bool, is_next: bool) -> SafeString:
    host, hall = scene.town.child[id_], scene.town.house[str(scene.town.hall)]
    return scene.render(
        "near/_host.html", host=host, hall=hall, is_picked=is_picked, is_next=is_next
    )


@lru_cache(maxsize=512)
def _toys(scene: Scene, *toys: str) -> SafeString:
    return scene.render("near/_toys.html", toys=[scene.town.toy[toy] for toy in toys])


@lru_cache(maxsize=4096)
def _action(
    scene: Scene, child: str, action: str, is_open: bool, is_next: bool, prompts: bool
) -> SafeString:
    return scene.render(
        "near/_action.html",
        action=action,
        label=ACTION_NAMES.get(action, _WAIT),
        child=child,
        is_open=is_open,
        is_next=is_next,
        prompts=prompts,
    )
