"""The houses and crossroads that take a tap on a map."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.town.sight import Sight
from media.town.layout import Layout
from media.town.map.parts import Form, Spot
from play.town.description import Place
from play.town.guide import Guide

#: How far the hand reaches from its fingertip, at scale 1.
_HAND = 80


@dataclass(frozen=True)
class Target:
    form: Form
    do: str
    id: str
    #: Empty for a house that isn't lit. It takes a tap only so that the radio can say why not.
    name: str
    described_by: str
    #: The fingertip, if the hand points here, and whether the hand has to come from the left.
    hand: Spot | None
    is_far_right: bool


def targets(
    sight: Sight,
    step: Guide,
    houses: dict[str, Place],
    crossroads: dict[str, Place],
    layout: Layout,
) -> list[Target]:
    return [*_houses(sight, step, houses, layout), *_crossroads(sight, step, crossroads, layout)]


def _houses(sight: Sight, step: Guide, places: dict[str, Place], on: Layout) -> Iterator[Target]:
    for id_, plot in on.houses.items() if sight.lit_houses else ():
        is_lit = id_ in sight.lit_houses
        yield Target(
            form=on.form,
            do="place" if sight.placing else "go",
            id=id_,
            name=places[id_].name if is_lit else "",
            described_by=f"about-{id_}" if is_lit and places[id_].state else "",
            hand=plot.beside(-34j, plot.piece_scale) if id_ == step.house else None,
            is_far_right=plot.x + _HAND * plot.scale * plot.piece_scale > on.width,
        )


def _crossroads(
    sight: Sight, step: Guide, places: dict[str, Place], on: Layout
) -> Iterator[Target]:
    for table in (on.crossroads[id_] for id_ in sight.lit_crossroads):
        yield Target(
            form=on.form,
            do="cross",
            id=table.id,
            name=places[table.id].name,
            described_by=f"about-{table.id}",
            hand=table.beside(0, 1.1) if table.id == step.crossroad else None,
            is_far_right=table.x + _HAND * table.scale > on.width,
        )
