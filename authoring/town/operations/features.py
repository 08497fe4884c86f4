"""What gives a house its look: a feature from the gallery, or the tools of the drawing pad."""

from collections.abc import Callable
from functools import wraps

from django.http import QueryDict
from django.utils.translation import gettext

from authoring.pad.tools import TOOLS, Drawn, wipe
from authoring.pad.words import NOT_YET, REFUSALS
from authoring.plugin import CannotEdit, Plan
from authoring.town.names import place_name
from authoring.town.rewriting import Rewrite, not_a_choice
from authoring.town.stock_names import name_after
from games.geometry.turning import Way, turned
from games.packs.changes import Document, Put
from games.town.content import Town
from games.town.looks import FEATURES, WALL_COLOURS


def _set_feature(edit: Rewrite, form: QueryDict) -> Plan:
    """No two houses may look alike, so a house that has this feature takes the old one."""
    town, house, feature = edit.before, edit.part("houses", form["house"]), str(form["value"])
    if feature not in FEATURES:
        raise not_a_choice()
    old, name, said = house["feature"], place_name(town, house["id"]), []
    if house["photo"]:
        said.append(gettext("Your photo of “%(name)s” is no longer used.") % {"name": name})
    elif house["outline"]:
        said.append(gettext("Your drawing of “%(name)s” is no longer used.") % {"name": name})
    for other in edit.data["houses"]:
        if other is house or other["feature"] != feature:
            continue
        if other["photo"] or other["outline"]:
            other["feature"] = old
        elif feature != old:
            _refit(town, other, old)
            words = {"one": name, "other": place_name(town, other["id"])}
            said.append(gettext("“%(one)s” and “%(other)s” have swapped their looks.") % words)
    _refit(town, house, feature)
    house.update(outline=None, photo=None)
    label = gettext("Change the look of “%(name)s”") % {"name": name}
    return edit.plan(label, notice=" ".join(said))


def _paint_house(edit: Rewrite, form: QueryDict) -> Plan:
    house, colour = edit.part("houses", form["house"]), str(form["value"])
    if colour not in WALL_COLOURS:
        raise not_a_choice()
    house["colour"] = colour
    name = place_name(edit.before, house["id"])
    return edit.plan(gettext("Change the look of “%(name)s”") % {"name": name})


def _turn_figure(drawn: Drawn, form: QueryDict) -> Plan:
    way: Way = "flip" if form["way"] == "flip" else "turn"
    words = gettext("Flip “%(name)s”") if way == "flip" else gettext("Turn “%(name)s”")
    label = words % {"name": drawn.name}
    if drawn.outline is None:
        return Plan([], label, notice=str(NOT_YET["nothing_drawn"]))
    try:
        return Plan([drawn.becomes(turned(drawn.outline, way))], label)
    except ValueError:
        raise CannotEdit(str(REFUSALS["off_the_card"])) from None


def _on_a_house(tool: Callable[[Drawn, QueryDict], Plan]) -> Callable[[Rewrite, QueryDict], Plan]:
    @wraps(tool)
    def operation(edit: Rewrite, form: QueryDict) -> Plan:
        house = edit.before.house[edit.part("houses", form["figure"])["id"]]
        place = f"houses/{house.id}"
        plan = tool(Drawn(place, place_name(edit.before, house.id), house.outline), form)
        if not (house.photo and plan.changes) or tool is wipe:
            return plan
        # The photo would hide what she draws.
        changes = [*plan.changes, Put(f"{place}/photo", house.photo, None)]
        return Plan(changes, plan.label, notice=gettext("Your drawing takes the photo’s place."))

    return operation


def _refit(town: Town, house: Document, feature: str) -> None:
    house.update(name=name_after(town, house["name"], house["feature"], feature), feature=feature)


OPERATIONS = [_set_feature, _paint_house, *map(_on_a_house, (*TOOLS, _turn_figure))]
