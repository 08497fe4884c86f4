"""Turns or flips a figure's whole outline, and the photo under it."""

from io import BytesIO

from django.http import QueryDict
from django.utils.translation import gettext

from authoring.pad.words import NOT_YET, REFUSALS
from authoring.plugin import CannotEdit, Draft, Plan
from authoring.pouch.operations import figure_named
from games.geometry.outline import Box, Outline
from games.geometry.turning import Way, turned, turned_with
from games.packs.changes import Document
from games.pouch.content import Backdrop, Pouches
from media import store


def turn_figure(draft: Draft[Pouches], form: QueryDict) -> Plan:
    place, words = figure_named(draft, form)
    figure = draft.content.figure[str(form["figure"])]
    way: Way = "flip" if form["way"] == "flip" else "turn"
    label = (gettext("Flip “%(name)s”") if way == "flip" else gettext("Turn “%(name)s”")) % words
    if figure.outline is None:
        return Plan([], label, notice=str(NOT_YET["nothing_drawn"]))
    try:
        outline = turned(figure.outline, way)
    except ValueError:
        raise CannotEdit(str(REFUSALS["off_the_card"])) from None
    changes = [draft.put(f"{place}/outline", outline.model_dump(mode="json"))]
    backdrop = _turned_backdrop(figure.backdrop, figure.outline, way) if figure.backdrop else None
    changes.append(draft.put(f"{place}/backdrop", backdrop))
    return Plan(changes, label, files=[backdrop["picture"]] if backdrop else [])


def _turned_backdrop(backdrop: Backdrop, outline: Outline, way: Way) -> Document | None:
    from PIL import Image

    try:
        jpeg = store.read(backdrop.picture)
    except FileNotFoundError:
        return None
    how = Image.Transpose.FLIP_LEFT_RIGHT if way == "flip" else Image.Transpose.ROTATE_270
    picture = BytesIO()
    Image.open(BytesIO(jpeg)).transpose(how).save(picture, "JPEG", quality=90)
    box = Box(backdrop.left, backdrop.top, backdrop.width, backdrop.height)
    return {"picture": store.keep(picture.getvalue()), **turned_with(box, outline, way)._asdict()}
