"""What an editor does to houses."""

from django.http import QueryDict
from django.utils.translation import gettext

from authoring.plugin import CannotEdit, Plan, new_id
from authoring.town import ground, joining, references
from authoring.town.locating import locate
from authoring.town.names import place_name
from authoring.town.rewriting import Rewrite, not_a_choice
from authoring.town.stock_names import name_after, stock_name
from games.packs import limits
from games.packs.changes import Document
from games.town.content import House, Town
from games.town.looks import FEATURES, Feature


def add_house(edit: Rewrite, form: QueryDict) -> Plan:
    house = _build(edit)
    label = gettext("Add “%(name)s”") % {"name": house.name}
    return edit.plan(label, locate(edit.before, f"houses/{house.id}"))


def fill_town(edit: Rewrite, form: QueryDict) -> Plan:
    """As many houses as a game needs, joined up."""
    while len(edit.data["houses"]) < limits.MIN_HOUSES:
        _build(edit)
    return edit.plan(gettext("Add houses"), locate(edit.before, "houses"))


def set_feature(edit: Rewrite, form: QueryDict) -> Plan:
    """No two houses may look alike, so a house that has this feature takes the old one."""
    town, house, feature = edit.before, edit.part("houses", form["house"]), str(form["value"])
    if feature not in FEATURES:
        raise not_a_choice()
    old, notice = house["feature"], ""
    for other in edit.data["houses"]:
        if other["feature"] == feature != old:
            _refit(town, other, old)
            words = {"one": place_name(town, house["id"]), "other": place_name(town, other["id"])}
            notice = gettext("“%(one)s” and “%(other)s” have swapped their looks.") % words
    _refit(town, house, feature)
    label = gettext("Change the look of “%(name)s”") % {"name": place_name(town, house["id"])}
    return edit.plan(label, notice=notice)


def set_hall(edit: Rewrite, form: QueryDict) -> Plan:
    house = edit.part("houses", form["house"])["id"]
    _make_hall(edit, house)
    label = gettext("Make “%(name)s” the town hall") % {"name": place_name(edit.before, house)}
    return edit.plan(label, notice=references.consequences(edit))


def move_place(edit: Rewrite, form: QueryDict) -> Plan:
    town = edit.before
    place = edit.part("houses" if form["place"] in town.house else "crossroads", form["place"])
    for cell in ground.cells_for(town, place["id"]):
        if (str(cell.x), str(cell.y)) == (form["x"], form["y"]):
            place["at"] = cell.model_dump()
            return edit.plan(gettext("Move “%(name)s”") % {"name": place_name(town, place["id"])})
    raise CannotEdit(gettext("That square is not free. Choose an empty one."))


def delete_house(edit: Rewrite, form: QueryDict) -> Plan:
    town, house = edit.before, edit.take("houses", form["house"])["id"]
    references.empty_house(edit, house)
    joining.take_paths(edit, house)
    said = []
    if town.hall == house:
        edit.data["hall"] = None
        for heir in ground.nearest(town, town.house[house].at, edit.now().house)[:1]:
            _make_hall(edit, heir)
            words = gettext("“%(name)s” is now the town hall.")
            said.append(words % {"name": place_name(town, heir)})
    joining.close_gaps(edit)
    if {path["id"] for path in edit.data["paths"]} - {path.id for path in town.paths}:
        said.append(gettext("The other houses are joined up again."))
    return references.deletion(edit, place_name(town, house), "houses", more=" ".join(said))


def free_feature(town: Town) -> Feature:
    """The town hall's own look is the last to be given to another house."""
    taken = {house.feature for house in town.houses}
    wants_hall = town.hall not in town.house
    return min(FEATURES, key=lambda feature: (feature in taken, (feature == "hall") != wants_hall))


def _build(edit: Rewrite) -> House:
    edit.check_room("houses")
    town = edit.now()
    others, feature = ground.reachable(town), free_feature(town)
    if (cell := ground.cell_near(town, others)) is None:
        raise CannotEdit(gettext("The map is full. Delete a crossroad to make room."))
    house = House(id=new_id(), name=stock_name(town, feature), feature=feature, at=cell)
    edit.add("houses", house)
    for other in ground.next_door(town, cell, others):
        joining.join(edit, house.id, other)
    if town.hall not in town.house:
        edit.data["hall"] = house.id
    return house


def _refit(town: Town, house: Document, feature: str) -> None:
    house.update(name=name_after(town, house["name"], house["feature"], feature), feature=feature)


def _make_hall(edit: Rewrite, house: str) -> None:
    """Only the host lives in the town hall, and it has no key."""
    edit.data["hall"] = house
    edit.part("houses", house)["key_holder"] = None
    references.empty_house(edit, house)


OPERATIONS = [add_house, fill_town, set_feature, set_hall, move_place, delete_house]
