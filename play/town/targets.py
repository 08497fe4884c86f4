"""The houses and crossroads that take a tap: on each map, and in a row within a child's reach."""

from functools import lru_cache

from django.utils.safestring import SafeString

from games.town.sight import Sight
from play.fragments import joined
from play.town.description import crossroad_name, described_houses, nearest_houses
from play.town.grounds import Ground, grounds
from play.town.guide import Guide
from play.town.scene import Scene

#: How far the hand reaches from its fingertip, at scale 1.
_HAND = 80


def targets(scene: Scene, sight: Sight, step: Guide) -> list[SafeString]:
    """A house that isn't lit has no name. It takes a tap only so that the radio can say why not."""
    lit, do = sight.lit_houses, _walking(sight)
    described = described_houses(sight) & lit.keys() if lit else set()
    return [
        joined(
            [
                _house(scene, on, id_, do, id_ in lit, id_ in described, id_ == step.house)
                for id_ in (on.sites if lit else ())
            ]
            + [_crossroad(scene, on, id_, id_ == step.crossroad) for id_ in sight.lit_crossroads]
        )
        for on in grounds(scene.town)
    ]


def within_reach(scene: Scene, sight: Sight) -> SafeString:
    do = _walking(sight)
    buttons = [_button(scene, do, id_) for id_ in scene.town.house if id_ in sight.lit_houses]
    buttons += [_button(scene, "cross", id_) for id_ in sight.lit_crossroads]
    return scene.part("_within_reach.html").filled(buttons=joined(buttons))


def _walking(sight: Sight) -> str:
    return "place" if sight.placing else "go"


@lru_cache(maxsize=4096)
def _house(
    scene: Scene, on: Ground, id_: str, do: str, is_lit: bool, is_described: bool, is_next: bool
) -> SafeString:
    plot = on.layout.houses[id_]
    return scene.render(
        "map/_spot.svg",
        form=on.layout.form,
        do=do,
        id=id_,
        name=scene.town.house[id_].name if is_lit else "",
        is_described=is_described,
        hand=plot.beside(-34j, plot.piece_scale) if is_next else None,
        is_far_right=plot.x + _HAND * plot.scale * plot.piece_scale > on.layout.width,
    )


@lru_cache(maxsize=1024)
def _crossroad(scene: Scene, on: Ground, id_: str, is_next: bool) -> SafeString:
    table = on.layout.crossroads[id_]
    return scene.render(
        "map/_spot.svg",
        form=on.layout.form,
        do="cross",
        id=id_,
        name=crossroad_name(scene.town, id_),
        is_described=True,
        hand=table.beside(0, 1.1) if is_next else None,
        is_far_right=table.x + _HAND * table.scale > on.layout.width,
    )


@lru_cache(maxsize=2048)
def _button(scene: Scene, do: str, id_: str) -> SafeString:
    town = scene.town
    house = nearest_houses(town)[id_] if do == "cross" else town.house[id_]
    name = crossroad_name(town, id_) if do == "cross" else house.name
    return scene.render("_reachable.html", do=do, id=id_, name=name, house=house)
