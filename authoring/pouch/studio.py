"""Plugs Feel & Find into the studio."""

from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from authoring.pad.page import pad_for
from authoring.plugin import Part, Spot, Studio
from authoring.pouch import history_words, operations
from authoring.pouch.advice import explain
from authoring.pouch.drawing import DRAWING_OPERATIONS
from authoring.pouch.photos.operations import PHOTO_OPERATIONS
from authoring.pouch.photos.tray import still_tracing
from authoring.pouch.sayings import catalogue
from authoring.pouch.sizing import set_size
from authoring.pouch.turning import turn_figure
from games.pouch.checks import has_a_face
from games.pouch.content import Pouches
from media.languages import editors_language


def _figures_page(content: Pouches, query: QueryDict) -> dict[str, Any]:
    figure = content.figure.get(query.get("open", ""))
    newest_first = (f for f in reversed(content.figures) if f.source)
    return {
        "figure": figure,
        "pad": figure and pad_for(f"figures/{figure.id}", figure.outline, figure.backdrop),
        "shown": figure or next(iter([*newest_first, *content.figures]), None),
        "unfinished": [
            f.id for f in content.figures if not (f.name.strip() and has_a_face(content, f))
        ],
    }


def _locate(content: Pouches, place: str) -> Spot:
    figure_id = [*place.split("/"), ""][1]
    return Spot("figures", figure_id if figure_id in content.figure else "", place)


POUCH = Studio[Pouches](
    title=_("Feel & Find"),
    blurb=_("Photograph or draw things from your room, for children to find by touch."),
    empty=lambda: Pouches(language=editors_language()),
    own_start=_("Use my things"),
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
        "turn_figure": turn_figure,
        "move_figure": operations.move_figure,
        "duplicate_figure": operations.duplicate_figure,
        "delete_figure": operations.delete_figure,
        "set_size": set_size,
        **DRAWING_OPERATIONS,
        **PHOTO_OPERATIONS,
    },
    explain=explain,
    locate=_locate,
    history=history_words.TOPICS,
    sayings=catalogue,
    counts="authoring/pouch/_counts.html",
    inside="authoring/pouch/_inside.html",
    on_its_way=still_tracing,
    copyable=["figures"],
    styles=[
        "media/pouch/figures.css",
        "media/pouch/feel-pouch.css",
        "authoring/pouch/advice.css",
        "authoring/pouch/figures.css",
        "authoring/pouch/pad.css",
        "authoring/pouch/pad-surface.css",
        "authoring/pouch/photos/ways.css",
        "authoring/pouch/photos/code.css",
        "authoring/pouch/photos/tiles.css",
        "authoring/pouch/photos/taps.css",
        "authoring/pouch/photos/segments.css",
    ],
    scripts=[
        "authoring/pouch/feel-it.js",
        "authoring/pouch/drawing-pad.js",
        "authoring/pouch/photos/photo-desk.js",
    ],
)
