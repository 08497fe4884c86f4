"""What the drawing pad's tools do to an outline. Each is one edit, and gives one valid outline.

All but `draw` and `set_points` work on the outline as they find it, so that marks which waited
for the Wi-Fi build on one another.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, TypeVar

from django.http import QueryDict
from django.utils.translation import gettext
from pydantic import Field, FiniteFloat, TypeAdapter, ValidationError

from authoring.pad.words import MENDED, NOT_YET, REFUSALS
from authoring.plugin import CannotEdit, Plan
from games.geometry.outline import Box, Outline
from games.geometry.shapes import SHAPES
from games.packs.changes import Change, Put

if TYPE_CHECKING:
    from shapely import Polygon
    from shapely.geometry.base import BaseGeometry

    from games.geometry.reshaping import Reshaped

_Value = TypeVar("_Value")

_STROKES = TypeAdapter(list[list[tuple[FiniteFloat, FiniteFloat]]])
_BOX = TypeAdapter(tuple[FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat])
_AXIS: TypeAdapter[float] = TypeAdapter(Annotated[float, Field(ge=-5000, le=5000)])


@dataclass(frozen=True)
class Drawn:
    """The figure or house that is on the pad."""

    place: str
    name: str
    outline: Outline | None
    #: What else changes when the outline is a new one, and not the old one reshaped.
    when_begun_afresh: Sequence[Change] = ()

    def becomes(self, outline: Outline | None) -> Change:
        old, new = (each and each.model_dump(mode="json") for each in (self.outline, outline))
        return Put(f"{self.place}/outline", old, new)


def _draw(drawn: Drawn, form: QueryDict) -> Plan:
    """Makes the outline afresh from all the `strokes` of a first sketch."""
    from games.geometry.cleaning import outline_from_strokes
    from games.geometry.reshaping import Reshaped

    strokes = _read(_STROKES, form, "strokes")
    label = gettext("Draw “%(name)s”")
    return _plan(drawn, label, lambda _: Reshaped(outline_from_strokes(strokes)), afresh=True)


def _add_strokes(drawn: Drawn, form: QueryDict) -> Plan:
    from games.geometry import freehand

    if drawn.outline is None:
        return _draw(drawn, form)
    strokes = _read(_STROKES, form, "strokes")
    ink = freehand.ink_to_cut if _cuts(form) else freehand.ink_to_add
    return _add_or_cut(drawn, form, lambda body: ink(strokes, body))


def _add_corners(drawn: Drawn, form: QueryDict) -> Plan:
    from games.geometry.reshaping import area_within

    corners = _read(_STROKES, form, "corners")
    return _add_or_cut(drawn, form, lambda _: area_within(corners, _axis(form)))


def _stamp(drawn: Drawn, form: QueryDict) -> Plan:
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

    return _add_or_cut(drawn, form, area_for)


def _set_points(drawn: Drawn, form: QueryDict) -> Plan:
    from games.geometry.reshaping import Reshaped, from_points

    rings = _read(_STROKES, form, "rings")
    label = gettext("Change the points of “%(name)s”")
    return _plan(drawn, label, lambda _: Reshaped(from_points(rings)))


def wipe(drawn: Drawn, form: QueryDict) -> Plan:
    changes = [drawn.becomes(None), *drawn.when_begun_afresh]
    return Plan(changes, gettext("Rub out “%(name)s”") % {"name": drawn.name})


def _add_or_cut(
    drawn: Drawn, form: QueryDict, area_for: "Callable[[Polygon], BaseGeometry]"
) -> Plan:
    from games.geometry import reshaping

    if drawn.outline is None:
        change, label = reshaping.add, gettext("Draw “%(name)s”")
    elif _cuts(form):
        change, label = reshaping.cut, gettext("Cut away from “%(name)s”")
    else:
        change, label = reshaping.add, gettext("Add to “%(name)s”")

    def reshape(outline: Outline | None) -> "Reshaped":
        body = reshaping.body_of(outline)
        return change(body, area_for(body))

    return _plan(drawn, label, reshape)


def _plan(
    drawn: Drawn,
    label: str,
    reshape: "Callable[[Outline | None], Reshaped]",
    *,
    afresh: bool = False,
) -> Plan:
    from games.geometry.ink import NoShape

    outline, words = drawn.outline, {"name": drawn.name}
    try:
        reshaped = reshape(outline)
    except NoShape as no_shape:
        why = no_shape.message
        if why.code in NOT_YET:
            return Plan([], label % words, notice=str(NOT_YET[why.code]))
        raise CannotEdit(str(REFUSALS[why.code]) % why.values) from None
    changes = [drawn.becomes(reshaped.outline)]
    if afresh or outline is None:
        changes += drawn.when_begun_afresh
    notice = MENDED["unchanged" if reshaped.outline == outline else reshaped.mended]
    return Plan(changes, label % words, notice=str(notice))


def _cuts(form: QueryDict) -> bool:
    return form.get("effect") == "cut"


def _axis(form: QueryDict) -> float | None:
    return _read(_AXIS, form, "mirror") if form.get("mirror") else None


def _read(adapter: TypeAdapter[_Value], form: QueryDict, field: str) -> _Value:
    try:
        return adapter.validate_json(str(form[field]))
    except ValidationError:
        raise CannotEdit(str(REFUSALS["unreadable"])) from None


#: The pad's script asks for these by name, without the first `_`.
TOOLS = [_draw, _add_strokes, _add_corners, _stamp, _set_points, wipe]
