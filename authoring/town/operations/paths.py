"""What an editor does to paths and crossroads."""

from django.http import QueryDict
from django.utils.translation import gettext

from authoring.plugin import CannotEdit, Plan, new_id
from authoring.town import ground, joining, references
from authoring.town.locating import locate
from authoring.town.names import crossroad_name, place_name
from authoring.town.rewriting import Rewrite, not_a_choice
from games.town.content import Crossroad, Town


def add_path(edit: Rewrite, form: QueryDict) -> Plan:
    start, end = str(form["start"]), str(form["end"])
    if not {start, end} <= ground.places(edit.before).keys():
        raise not_a_choice()
    joining.join(edit, start, end)
    return edit.plan(gettext("Join %(start)s to %(end)s") % _ends(edit.before, start, end))


def reach_house(edit: Rewrite, form: QueryDict) -> Plan:
    house = edit.part("houses", form["house"])["id"]
    if house not in ground.reachable(edit.before):
        joining.bring_within_reach(edit, house)
    return edit.plan(gettext("Join up “%(name)s”") % {"name": place_name(edit.before, house)})


def set_bridge(edit: Rewrite, form: QueryDict) -> Plan:
    """A town has one bridge, so it moves here from wherever it was."""
    chosen = edit.part("paths", form["path"])
    ends = _ends(edit.before, chosen["start"], chosen["end"])
    if not form["bridge"]:
        chosen["bridge"] = False
        return edit.plan(gettext("Take away the bridge between %(start)s and %(end)s") % ends)
    moved = any(path["bridge"] and path is not chosen for path in edit.data["paths"])
    for path in edit.data["paths"]:
        path["bridge"] = path is chosen
    notice = gettext("A town has one bridge, so it has moved here.") if moved else ""
    return edit.plan(gettext("Put the bridge between %(start)s and %(end)s") % ends, notice=notice)


def delete_path(edit: Rewrite, form: QueryDict) -> Plan:
    path = edit.take("paths", form["path"])
    ends = _ends(edit.before, path["start"], path["end"])
    return edit.plan(
        gettext("Delete the path from %(start)s to %(end)s") % ends,
        notice=gettext("The path from %(start)s to %(end)s is deleted.") % ends,
    )


def add_crossroad(edit: Rewrite, form: QueryDict) -> Plan:
    town = edit.before
    edit.check_room("crossroads")
    if len(town.houses) < 3:
        raise CannotEdit(gettext("A crossroad joins three paths. Add three houses first."))
    if (cell := ground.cell_near(town, list(town.house), joined_to=3)) is None:
        raise CannotEdit(gettext("The map is full. Delete a house or a crossroad to make room."))
    crossroad = edit.add("crossroads", Crossroad(id=new_id(), at=cell))
    for house in ground.nearest(town, cell, town.house)[:3]:
        joining.join(edit, crossroad, house)
    return edit.plan(gettext("Add a crossroad"), locate(town, f"crossroads/{crossroad}"))


def delete_crossroad(edit: Rewrite, form: QueryDict) -> Plan:
    crossroad = edit.part("crossroads", form["crossroad"])["id"]
    joining.dissolve(edit, crossroad)
    joining.close_gaps(edit)
    is_rejoined = {path["id"] for path in edit.data["paths"]} - {p.id for p in edit.before.paths}
    more = gettext("The houses are joined up again.") if is_rejoined else ""
    name = crossroad_name(edit.before, crossroad)
    return references.deletion(edit, name, "crossroads", more=more)


def _ends(town: Town, start: str, end: str) -> dict[str, str]:
    return {"start": place_name(town, start), "end": place_name(town, end)}


OPERATIONS = [add_path, reach_house, set_bridge, delete_path, add_crossroad, delete_crossroad]
