"""What an editor picks in the table of who lives where and who holds what."""

from django.http import QueryDict
from django.utils.translation import gettext

from authoring.plugin import CannotEdit, Plan
from authoring.town import references
from authoring.town.names import child_name
from authoring.town.operations.children import make_host
from authoring.town.rewriting import Rewrite, not_a_choice
from games.packs.changes import Document

#: For each column of things, their list and the field that names the holder.
_HELD = {"keys": ("houses", "key_holder"), "toys": ("toys", "holder"), "star": ("stars", "holder")}


def _set_pin(edit: Rewrite, form: QueryDict) -> Plan:
    """No value deals the cell. What is pinned to one child is taken from another who had it."""
    match str(form["place"]).split("/"):
        case ["children", child_id, column]:
            child, value = edit.part("children", child_id), str(form["value"])
        case _:
            raise not_a_choice()
    town, words = edit.before, {"child": child_name(edit.before, child_id)}
    if column == "home" and value and value == town.hall:
        return make_host(edit, child_id)
    if column == "home":
        _move_in(edit, child, value)
    elif value and town.host == child_id:
        refusal = gettext("%(child)s is the host, who stays in the town hall and holds nothing.")
        raise CannotEdit(refusal % words)
    elif column in _HELD:
        _hand_over(edit, child_id, column, value)
    elif column == "in_forest":
        # A pinned best friend would keep the child in the forest.
        child.update(in_forest=bool(value), friend=child["friend"] if value else None)
    elif column == "friend":
        _befriend(edit, child, value)
    else:
        raise not_a_choice()
    label = gettext("Change a pin of %(child)s") % words
    return edit.plan(label, notice=references.consequences(edit))


def _move_in(edit: Rewrite, child: Document, house: str) -> None:
    if edit.data["host"] == child["id"]:
        edit.data["host"] = None
    for other in edit.data["children"]:
        if other["home"] == house:
            other["home"] = None
    child["home"] = edit.part("houses", house)["id"] if house else None


def _hand_over(edit: Rewrite, child: str, column: str, thing_id: str) -> None:
    """A child holds any number of keys and toys, so picking one again puts it down."""
    parts, field = _HELD[column]
    if column == "keys" and thing_id == edit.before.hall:
        raise not_a_choice()
    picked = thing_id and edit.part(parts, thing_id)["id"]
    for thing in edit.data[parts]:
        if thing["id"] == picked:
            thing[field] = None if thing[field] == child and column != "star" else child
        elif thing[field] == child and (not picked or column == "star"):
            thing[field] = None


def _befriend(edit: Rewrite, child: Document, friend: str) -> None:
    """Only a child in the forest needs a best friend, so pinning one puts it there."""
    if friend == child["id"]:
        raise CannotEdit(gettext("A best friend has to be another child."))
    child["in_forest"] = bool(friend or child["friend"] or child["in_forest"])
    child["friend"] = edit.part("children", friend)["id"] if friend else None


OPERATIONS = [_set_pin]
