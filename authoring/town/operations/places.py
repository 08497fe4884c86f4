"""What an editor does to move a house or a crossroad, and to add or delete a crossroad."""

from django.http import QueryDict
from django.utils.translation import gettext

from authoring.plugin import CannotEdit, Plan, Spot, new_id
from authoring.town import ground, joining, map_words, references
from authoring.town.locating import locate
from authoring.town.names import crossroad_name, place_name
from authoring.town.rewriting import Rewrite
from authoring.town.straights import cell_at
from authoring.town.survey import Survey, resurvey, survey
from games.town.content import Crossroad


def _move_place(edit: Rewrite, form: QueryDict) -> Plan:
    """A house that is put on another changes places with it."""
    town, land, square = edit.before, survey(edit.before), map_words.chosen_square(form)
    is_house = form["place"] in town.house
    place = edit.part("houses" if is_house else "crossroads", form["place"])
    if is_house and land.standing.get(square) in town.house:
        return _swap(edit, place["id"], land.standing[square])
    if not is_house:
        _check_for_crossroad(land, square, place["id"])
    elif square not in ground.squares_for_house(land):
        raise map_words.not_free(land, square)
    place["at"] = cell_at(square).model_dump()
    joining.settle(edit, land, place["id"], square)
    label = gettext("Move “%(name)s”") % {"name": place_name(town, place["id"])}
    return edit.plan(label, notice=_arrival(edit, place["id"]))


def _swap_houses(edit: Rewrite, form: QueryDict) -> Plan:
    return _swap(edit, *(edit.part("houses", form[name])["id"] for name in ("house", "other")))


def _add_crossroad(edit: Rewrite, form: QueryDict) -> Plan:
    """On the square that she chose, or else where its three paths are shortest."""
    land, is_placed = survey(edit.before), "x" in form
    edit.check_room("crossroads")
    if len(land.town.houses) < 3:
        raise CannotEdit(gettext("A crossroad joins three paths. Add three houses first."))
    square = map_words.chosen_square(form) if is_placed else _best_for_crossroad(land)
    _check_for_crossroad(land, square, "")
    crossroad = edit.add("crossroads", Crossroad(id=new_id(), at=cell_at(square)))
    joining.settle(edit, land, crossroad, square)
    show = locate(edit.before, f"crossroads/{crossroad}")
    if is_placed:
        show = Spot(show.part, show.open_id, query=show.query)
    return edit.plan(gettext("Add a crossroad"), show, _arrival(edit, crossroad))


def _turn_crossroad(edit: Rewrite, form: QueryDict) -> Plan:
    crossroad = edit.part("crossroads", form["crossroad"])
    crossroad["clockwise"] = not edit.before.crossroad[crossroad["id"]].clockwise
    words = {"name": crossroad_name(edit.before, crossroad["id"])}
    if crossroad["clockwise"]:
        notice = gettext("“%(name)s” now turns clockwise.")
    else:
        notice = gettext("“%(name)s” now turns anticlockwise.")
    return edit.plan(gettext("Reverse “%(name)s”") % words, notice=notice % words)


def delete_crossroad(edit: Rewrite, form: QueryDict) -> Plan:
    crossroad = edit.part("crossroads", form["crossroad"])["id"]
    joining.dissolve(edit, crossroad)
    joining.close_gaps(edit)
    said = []
    if survey(edit.before).bridge and not resurvey(edit).bridge:
        said.append(gettext("The bridge is gone."))
    if {path["id"] for path in edit.data["paths"]} - {path.id for path in edit.before.paths}:
        said.append(gettext("The houses are joined up again."))
    name = crossroad_name(edit.before, crossroad)
    return references.deletion(edit, name, "crossroads", more=" ".join(said))


def _swap(edit: Rewrite, one: str, other: str) -> Plan:
    """The paths stay where they are."""
    a, b = edit.part("houses", one), edit.part("houses", other)
    a["at"], b["at"] = b["at"], a["at"]
    swapped = {one: other, other: one}
    for path in edit.data["paths"]:
        path.update({end: swapped.get(path[end], path[end]) for end in ("start", "end")})
    joining.close_gaps(edit)
    words = {"one": place_name(edit.before, one), "other": place_name(edit.before, other)}
    notice = gettext("“%(one)s” and “%(other)s” have changed places.") % words
    label = gettext("Swap “%(one)s” and “%(other)s”") % words
    return edit.plan(label, notice=notice if one != other else "")


def _best_for_crossroad(land: Survey) -> complex:
    def length(square: complex) -> float:
        ends = ground.ends_for(land, square, "", is_house=False)
        return sum(abs(land.at[end] - square) for end in ends)

    if squares := ground.squares_for_crossroad(land):
        return min(squares, key=length)
    raise CannotEdit(gettext("No free square has room for three paths. Move or delete something."))


def _check_for_crossroad(land: Survey, square: complex, crossroad: str) -> None:
    if square not in land.free:
        raise map_words.not_free(land, square)
    if len(ground.ends_for(land, square, crossroad, is_house=False)) < 3:
        raise _no_three_paths()


def _arrival(edit: Rewrite, place: str) -> str:
    """Mending the paths round a crossroad may, rarely, leave it with too few to stay."""
    if place not in resurvey(edit).at:
        raise _no_three_paths()
    return map_words.arrival(edit, place)


def _no_three_paths() -> CannotEdit:
    return CannotEdit(
        gettext("A crossroad needs three paths, and from there they would cross others.")
    )


OPERATIONS = [_move_place, _swap_houses, _add_crossroad, _turn_crossroad, delete_crossroad]
