"""The board on its sheets, with the plan of how they join and the parts that lie loose on it."""

from itertools import pairwise
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.town import cast
from games.town.content import Town
from media import svg
from media.kits.press import Press
from media.kits.scenes.pictures import Picture
from media.kits.town.crossroads import DISC_RADIUS, Junction, junctions
from media.kits.town.tiles import HEAD, OVERLAP, Tile, Tiling, tiling_of
from media.town.layout import Layout, Spot, lay_out
from media.town.map.parts import Bridge

_PLAN_MM = 150


def board(town: Town, press: Press, children: int) -> dict[str, Any]:
    layout = lay_out(town, "wide")
    tiling, crossroads = tiling_of(layout, press.area), junctions(town, layout)
    scene = _board_scene(town, layout, crossroads)
    mm, radius = tiling.mm * layout.scale, DISC_RADIUS
    disc_box = (-radius, -radius, 2 * radius, 2 * radius)
    lacks_clearing = has_forest(town, children) and not layout.clearing
    return {
        "columns": [right - left for left, right in pairwise(tiling.xs)],
        "rows": [bottom - top for top, bottom in pairwise(tiling.ys)],
        "is_turned": tiling.is_turned,
        "overlap": OVERLAP,
        "head": HEAD,
        "plan": press.scene(scene, tiling.box, _PLAN_MM),
        "tiles": [_tile(press, scene, tiling, tile) for tile in tiling.tiles],
        "discs": [press.scene(each.disc, disc_box, 2 * radius * mm) for each in crossroads],
        "bridges": [_bridge(press, layout, at, tiling.mm) for at in layout.bridges],
        "clearings": [_clearing(press)] if lacks_clearing else [],
        "words": _words(tiling),
    }


def _board_scene(town: Town, layout: Layout, crossroads: list[Junction]) -> SafeString:
    hall = layout.houses.get(town.hall or "")
    return svg.render("town/kit/_board", layout=layout, junctions=crossroads, hall=hall)


def has_forest(town: Town, children: int) -> bool:
    is_wanted = town.rules.forest_children or cast.forest_children(town)
    return bool(is_wanted) and children >= cast.FOREST_NEEDS


def _tile(press: Press, scene: str, tiling: Tiling, tile: Tile) -> dict[str, Any]:
    press.progress(0.6 * tiling.tiles.index(tile) / len(tiling.tiles))

    def glue(column: int, row: int) -> str | None:
        name = tiling.name_at(column, row)
        return _("Glue sheet %(letter)s here") % {"letter": name} if name else None

    return {
        "name": tile.name,
        "picture": press.scene(scene, tile.box, tile.box[2] * tiling.mm),
        "title": _("Sheet %(letter)s") % {"letter": tile.name},
        "right": glue(tile.column + 1, tile.row),
        "below": glue(tile.column, tile.row + 1),
    }


def _bridge(press: Press, layout: Layout, at: Bridge, mm: float) -> list[Picture]:
    """Closed and open, each with the ground that the card covers."""
    sides = (68, 112) if at.upright else (124, 80)
    width, height = (side * at.scale for side in sides)
    box = (at.x - width / 2, at.y - height / 2 - 3 * at.scale, width, height)
    mark = at.beside(-23 if at.upright else 24j, 0.6)
    scenes = (
        svg.render("town/kit/_bridge", layout=layout, is_open=is_open, mark=mark)
        for is_open in (False, True)
    )
    return [press.scene(scene, box, width * mm) for scene in scenes]


def _clearing(press: Press) -> Picture:
    scene = svg.render("town/_clearing", at=Spot(0, 0, 1))
    return press.scene(scene, (-92, -148, 184, 196), 80)


def _words(tiling: Tiling) -> dict[str, list[str] | str]:
    width, height = (round(side * tiling.mm / 10) for side in tiling.box[2:])
    return {
        "tile": _("Cut along the edge of the picture. Keep the pale strips."),
        "plan": [
            _("The board"),
            _(
                "Cut out the sheets. In the order of their letters, glue each onto the pale strips "
                "of the others, up to the dashed line. It makes %(width)d × %(height)d cm."
            )
            % {"width": width, "height": height},
        ],
        "discs": [
            _("Crossroads"),
            _(
                "Cut out each disc and lay it by its number. Don’t glue it. All its paths are open "
                "when the barrier stands by the triangle."
            ),
        ],
        "bridges": [
            _("The bridge"),
            _("Cut out, fold back and glue. One side is closed, and the other is open."),
        ],
        "clearings": [_("The forest clearing"), _("Cut it out, and lay it beside the board.")],
    }
