"""The wide and the tall map, with the paths, houses and crossroads that are lit."""

from collections.abc import Iterable

from django.utils.safestring import SafeString

from games.town.content import Town
from games.town.roads import cut_path, roads
from games.town.sight import Sight
from play.fragments import joined
from play.templatetags.town_table import pointer
from play.town import pieces
from play.town.grounds import grounds, turntable
from play.town.guide import Guide
from play.town.scene import Scene
from play.town.targets import targets


def maps(scene: Scene, sight: Sight, step: Guide) -> SafeString:
    town = scene.town
    lit = _lit_paths(town, sight)
    passed = {end for path in town.paths if path.id in lit for end in (path.start, path.end)}
    turntables = [
        (id_, cut_path(town, id_, position), id_ in passed, id_ in sight.lit_crossroads)
        for id_, position in sight.crossroads.items()
    ]
    layers = (
        pieces.residents(scene, sight, from_memory=sight.options.from_memory),
        pieces.children(scene, sight, from_memory=sight.options.from_memory),
        pieces.pets(scene, sight),
        targets(scene, sight, step),
    )
    drawn = []
    for ground, residents, children, pets, spots in zip(grounds(town), *layers, strict=True):
        form = ground.layout.form
        blank = scene.part(
            "_map.html",
            form=form,
            view_box=ground.layout.view_box,
            scale=ground.layout.scale,
            has_lit_paths=bool(lit),
            has_lit_houses=bool(sight.lit_houses),
            is_pointing=bool(step.house),
        )
        drawn.append(
            blank.filled(
                trails=_pointers(f"{form}-trail-", sorted(lit)),
                bridge=ground.bridges[sight.bridge_open],
                doilies=_pointers(f"{form}-doily-", sight.lit_houses),
                pointed=step.house,
                crossroads=joined([turntable(ground, *each) for each in turntables]),
                pieces=joined((residents, children, pets)),
                paws=_pointers(f"{form}-paw-", sight.lit_houses),
                spots=spots,
            )
        )
    return joined(drawn)


def _pointers(kind: str, parts: Iterable[str]) -> SafeString:
    return joined([pointer(kind + part) for part in parts])


def _lit_paths(town: Town, sight: Sight) -> set[str]:
    if sight.phase != "walk":
        return set()
    ways = roads(town, sight.crossroads, bridge_open=sight.bridge_open)
    by = sight.standing[sight.taking] if sight.taking else sight.here
    legs = [(sight.here, by), *((by, house) for house in sight.lit_houses)]
    return {path for start, end in legs for path in ways.paths_between(start, end)}
