"""Tags that draw a town's map in layers, so that a game redraws only the layer that changes."""

from collections.abc import Iterable
from typing import Any

from django import template
from django.utils.safestring import SafeString

from games.town.content import Town
from media import svg
from media.town.layout import Form, Layout, Plot, lay_out
from media.town.sky import SKIES

register = template.Library()
register.simple_tag(lay_out)


@register.simple_tag
def ground(layout: Layout) -> SafeString:
    """All that never changes in a game: meadow, river, forest, scenery and paths."""
    return svg.render("town/_ground", layout=layout, hills=1 if layout.form == "wide" else 0.6)


@register.simple_tag
def lit_paths(layout: Layout, path_ids: Iterable[str]) -> SafeString:
    lit = set(path_ids)
    trails = [trail for trail in layout.paths.values() if trail.id in lit]
    return svg.render("town/_lit_paths", trails=trails, scale=layout.scale)


@register.simple_tag
def bridge(layout: Layout, **state: bool) -> SafeString:
    """Raised, unless it is given `open=True`."""
    name = "things/bridge-lowered" if state.get("open") else "things/bridge-raised"
    return svg.render("town/_bridge", bridges=layout.bridges, name=name)


@register.simple_tag
def house(plot: Plot) -> SafeString:
    return svg.render("town/_house", plot=plot)


@register.simple_tag
def crossroad(
    layout: Layout,
    crossroad_id: str,
    cut: str | None = None,
    lit: bool = False,
    tap_me: bool = False,
) -> SafeString:
    """`cut` is the path that is cut off, if any."""
    table = layout.crossroads[crossroad_id]
    return svg.render(
        "town/_crossroad",
        table=table,
        blank=table.blank_side(cut),
        barrier=table.barriers.get(cut or ""),
        colour="#FFDD55" if lit else "#FBE7B5",
        tap_me=tap_me,
    )


@register.simple_tag
@svg.remembered
def sky(fraction: float | None, form: Form, hours: int = 10, **options: Any) -> SafeString:
    """`fraction` is how much of the day has gone. With None there is no clock."""
    heavens = SKIES[form]
    if fraction is None:
        body = svg.render("town/_plain_sky", sky=heavens, sun=heavens.at(0.8))
    else:
        gone = min(max(fraction, 0), 1)
        marks = heavens.hours(gone, hours)
        sun, moon = heavens.at(gone), heavens.at(1)
        body = svg.render("town/_sky", sky=heavens, hours=marks, sun=sun, moon=moon, day=gone < 1)
    return svg.whole_or_placed(body, (0, 0, heavens.width, heavens.height), options)


@register.simple_tag
def town_map(content: Town, form: Form, **options: Any) -> SafeString:
    """The whole town, standing still under a clockless sky."""
    layout, above = lay_out(content, form), SKIES[form].height
    body = svg.render("town/_map", layout=layout, top=-above)
    return svg.whole_or_placed(body, (0, -above, layout.width, layout.height + above), options)
