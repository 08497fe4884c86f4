"""Plugs Feel & Find into the studio."""

from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from authoring.plugin import Part, Spot, Studio
from authoring.pouch import operations
from authoring.pouch.advice import explain
from authoring.pouch.sizing import set_size
from games.pouch.checks import has_a_face
from games.pouch.content import Pouches


def _figures_page(content: Pouches, query: QueryDict) -> dict[str, Any]:
    figure = content.figure.get(query.get("item", ""))
    outline = figure.outline if figure else None
    return {
        "figure": figure,
        "rings": outline.model_dump_json() if outline else "",
        "box": outline.box if outline else None,
        "shown": figure or next(iter(content.figures), None),
        "unfinished": [
            f.id for f in content.figures if not (f.name.strip() and has_a_face(content, f))
        ],
    }


def _locate(content: Pouches, place: str) -> Spot:
    figure_id = [*place.split("/"), ""][1]
    return Spot("figures", figure_id if figure_id in content.figure else "", place)


POUCH = Studio[Pouches](
    title=_("Feel & Find"),
    blurb=_("Draw things from your room, for children to find by touch."),
    empty=Pouches,
    parts=[
        Part(
            key="figures",
            title=_("Figures"),
            picture="authoring/pouch/figures.svg",
            template="authoring/pouch/_figures.html",
            preview="authoring/pouch/_preview.html",
            context=_figures_page,
            count=lambda content: len(content.figures),
        )
    ],
    operations={
        "add_figure": operations.add_figure,
        "draw": operations.draw,
        "wipe": operations.wipe,
        "move_figure": operations.move_figure,
        "duplicate_figure": operations.duplicate_figure,
        "delete_figure": operations.delete_figure,
        "set_size": set_size,
    },
    explain=explain,
    locate=_locate,
    styles=[
        "media/pouch/figures.css",
        "media/pouch/feel-pouch.css",
        "authoring/pouch/advice.css",
        "authoring/pouch/figures.css",
    ],
    scripts=["authoring/pouch/feel-it.js", "authoring/pouch/drawing-pad.js"],
)
