"""What the drawing pad's tools do to an outline. Each is one edit, and gives one valid outline.

All but `draw` and `set_points` work on the outline as they find it, so that marks which waited
for the Wi-Fi build on one another.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, TypeVar

from django.http import QueryDict
from django.utils.translation import gettext
from pydantic import Field, FiniteFloat, TypeAdapter, ValidationError

from authoring.plugin import CannotEdit, Draft, Plan
from authoring.pouch.drawing_words import MENDED, NOT_YET, REFUSALS
from authoring.pouch.operations import figure_named
from games.geometry.outline import Box, Outline
from games.geometry.shapes import SHAPES
from games.packs.changes import Change
from games.pouch.content import Figure, Pouches

if TYPE_CHECKING:
    from shapely import Polygon
    from shapely.geometry.base import BaseGeometry

    from games.geometry.reshaping import Reshaped

_Value = TypeVar("_Value")

_STROKES = TypeAdapter(list[list[tuple[FiniteFloat, FiniteFloat]]])
_BOX = TypeAdapter(tuple[FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat])
_AXIS: TypeAdapter[float] = TypeAdapter(Annotated[float, Field(ge=-5000, le=5000)])


def draw(draft: Draft[Pouches], form: QueryDict) -> Plan:
    """Makes the outline afresh from all the `strokes` of a first sketch."""
    from games.geometry.cleaning import outline_from_strokes
    from games.geometry.reshaping import Reshaped

    strokes = _read(_STROKES, form, "strokes")
    label = gettext("Draw “%(name)s”")
    return _plan(draft, form, label, lambda _: Reshaped(outline_from_strokes(strokes)), afresh=True)


def add_strokes(draft: Draft[Pouches], form: QueryDict) -> Plan:
    from games.geometry import freehand

    if _figure(draft, form).outline is None:
        return draw(draft, form)
    strokes = _read(_STROKES, form, "strokes")
    ink = freehand.ink_to_cut if _cuts(form) else freehand.ink_to_add
    return _add_or_cut(draft, form, lambda body: ink(strokes, body))


def add_corners(draft: Draft[Pouches], form: QueryDict) -> Plan:
    from games.geometry.reshaping import area_within

    corners = _read(_STROKES, form, "corners")
    return _add_or_cut(draft, form, lambda _: area_within(corners, _axis(form)))


def stamp(draft: Draft[Pouches], form: QueryDict) -> Plan:
    """Puts the ready `shape`, or else the `letters`, into a `box`."""
    from games.geometry import stamps
    from games.geometry.reshaping import mirrored

    box, axis = Box(*_read(_BOX, form, "box")), _axis(form)

    def area_for(_: "Polygon") -> "BaseGeometry":
        if "letters" in form:
            from games.geometry.letters import lettering

            area = stamps.fitted(lettering(str(form["letters"])), box)
        elif form["shape"] in SHAPES:
            area = stamps.shape_in(str(form["shape"]), box)
        else:
            raise CannotEdit(str(REFUSALS["unreadable"]))
        return area if axis is None else mirrored(area, axis)

    return _add_or_cut(draft, form, area_for)


def set_points(draft: Draft[Pouches], form: QueryDict) -> Plan:
    from games.geometry.reshaping import Reshaped, from_points

    rings = _read(_STROKES, form, "rings")
    label = gettext("Change the points of “%(name)s”")
    return _plan(draft, form, label, lambda _: Reshaped(from_points(rings)))


def wipe(draft: Draft[Pouches], form: QueryDict) -> Plan:
    place, words = figure_named(draft, form)
    changes = [draft.put(f"{place}/outline", None), *_size_forgotten(draft, form)]
    return Plan(changes, gettext("Rub out “%(name)s”") % words)


def _add_or_cut(
    draft: Draft[Pouches], form: QueryDict, area_for: "Callable[[Polygon], BaseGeometry]"
) -> Plan:
    from games.geometry import reshaping

    if _figure(draft, form).outline is None:
        change, label = reshaping.add, gettext("Draw “%(name)s”")
    elif _cuts(form):
        change, label = reshaping.cut, gettext("Cut away from “%(name)s”")
    else:
        change, label = reshaping.add, gettext("Add to “%(name)s”")

    def reshape(outline: Outline | None) -> "Reshaped":
        body = reshaping.body_of(outline)
        return change(body, area_for(body))

    return _plan(draft, form, label, reshape)


def _plan(
    draft: Draft[Pouches],
    form: QueryDict,
    label: str,
    reshape: "Callable[[Outline | None], Reshaped]",
    *,
    afresh: bool = False,
) -> Plan:
    from games.geometry.ink import NoShape

    place, words = figure_named(draft, form)
    outline = _figure(draft, form).outline
    try:
        reshaped = reshape(outline)
    except NoShape as no_shape:
        why = no_shape.message
        if why.code in NOT_YET:
            return Plan([], label % words, notice=str(NOT_YET[why.code]))
        raise CannotEdit(str(REFUSALS[why.code]) % why.values) from None
    changes = [draft.put(f"{place}/outline", reshaped.outline.model_dump(mode="json"))]
    if afresh or outline is None:
        changes += _size_forgotten(draft, form)
    notice = MENDED["unchanged" if reshaped.outline == outline else reshaped.mended]
    return Plan(changes, label % words, notice=str(notice))


def _size_forgotten(draft: Draft[Pouches], form: QueryDict) -> list[Change]:
    """What is drawn over a measured photo has its true size. On a bare card it has not."""
    figure = _figure(draft, form)
    is_forgotten = figure.true_size and figure.backdrop is None
    return [draft.put(f"figures/{figure.id}/true_size", False)] if is_forgotten else []


def _figure(draft: Draft[Pouches], form: QueryDict) -> Figure:
    figure_named(draft, form)
    return draft.content.figure[str(form["figure"])]


def _cuts(form: QueryDict) -> bool:
    return form.get("effect") == "cut"


def _axis(form: QueryDict) -> float | None:
    return _read(_AXIS, form, "mirror") if form.get("mirror") else None


def _read(adapter: TypeAdapter[_Value], form: QueryDict, field: str) -> _Value:
    try:
        return adapter.validate_json(str(form[field]))
    except ValidationError:
        raise CannotEdit(str(REFUSALS["unreadable"])) from None
