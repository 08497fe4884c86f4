"""What the map's editor says of its squares, and of what an edit did to the paths."""

from django.http import QueryDict
from django.utils.translation import gettext, ngettext

from authoring.plugin import CannotEdit
from authoring.town.names import place_name
from authoring.town.rewriting import Rewrite
from authoring.town.straights import SQUARES, fords
from authoring.town.survey import Survey, SurveyedPath, resurvey, survey
from games.town.content import Town
from media.town.words import listed


def chosen_square(form: QueryDict, prefix: str = "") -> complex:
    for square in SQUARES:
        if (f"{square.real:.0f}", f"{square.imag:.0f}") == (form[f"{prefix}x"], form[f"{prefix}y"]):
            return square
    raise CannotEdit(gettext("That is off the map. Choose a square on it."))


def position(square: complex) -> dict[str, object]:
    return {"column": int(square.real) + 1, "row": int(square.imag) + 1}


def ends(town: Town, start: str, end: str) -> dict[str, str]:
    return {"start": place_name(town, start), "end": place_name(town, end)}


def not_free(land: Survey, square: complex) -> CannotEdit:
    if place := land.standing.get(square):
        words = gettext("That square is not free: “%(name)s” stands there.")
        return CannotEdit(words % {"name": place_name(land.town, place)})
    if square == land.clearing:
        return CannotEdit(gettext("That square is not free: the forest clearing is there."))
    if square in land.river and not land.through(square):
        return CannotEdit(gettext("That square is not free: the river runs there."))
    words = gettext("That square is not free: the path from %(start)s to %(end)s runs there.")
    return CannotEdit(words % ends(land.town, *land.through(square)[0].ends))


def blocked(land: Survey, obstacle: SurveyedPath | complex) -> CannotEdit:
    if isinstance(obstacle, SurveyedPath):
        words = gettext("Paths can’t cross, and the one from %(start)s to %(end)s is in the way.")
        return CannotEdit(words % ends(land.town, *obstacle.ends))
    if place := land.standing.get(obstacle):
        words = gettext("“%(name)s” is in the way. Lead the path by way of it, or move it.")
        return CannotEdit(words % {"name": place_name(land.town, place)})
    if obstacle == land.clearing:
        return CannotEdit(gettext("The forest clearing is in the way, and no pet can go there."))
    return CannotEdit(gettext("A path can cross the river, but it can’t run in it or in the pond."))


def arrival(edit: Rewrite, place: str) -> str:
    """Where a place now stands, what it is joined to, and what else changed for it."""
    land = resurvey(edit)
    words = position(land.at[place]) | {"name": place_name(land.town, place)}
    said = [gettext("“%(name)s” is in column %(column)d, row %(row)d.") % words]
    if joined := [place_name(land.town, other) for other in land.neighbours(place)]:
        said.append(gettext("Paths lead to %(places)s.") % {"places": listed(joined)})
    return " ".join(filter(None, [*said, side_effects(edit)]))


def side_effects(edit: Rewrite) -> str:
    before, after = survey(edit.before), resurvey(edit)
    said = []
    if count := len({way.path.id for way in before.ways} - {way.path.id for way in after.ways}):
        words = ngettext("%(count)d old path is gone.", "%(count)d old paths are gone.", count)
        said.append(words % {"count": count})
    if count := len(before.town.crossroad.keys() - after.town.crossroad.keys()):
        words = ngettext("%(count)d crossroad is gone.", "%(count)d crossroads are gone.", count)
        said.append(words % {"count": count})
    if before.bridge and not after.bridge:
        said.append(gettext("The bridge is gone."))
    if after.bridge and (not before.bridge or before.bridge.path.id != after.bridge.path.id):
        words = gettext("The bridge is between %(start)s and %(end)s.")
        said.append(words % ends(after.town, *after.bridge.ends))
    if _on_footbridges(after) - _on_footbridges(before):
        said.append(gettext("A footbridge, which is always open, takes a path over the river."))
    return " ".join(said)


def _on_footbridges(land: Survey) -> set[str]:
    plain = (way for way in land.ways if not way.path.bridge)
    return {way.path.id for way in plain if fords(way.start, way.end, land.river)}
