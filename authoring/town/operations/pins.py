"""What an editor does to toys, stars, the forest, and any pin."""

from django.http import QueryDict
from django.utils.translation import gettext

from authoring.plugin import Plan, new_id
from authoring.town import references
from authoring.town.locating import locate
from authoring.town.names import child_name, toy_name
from authoring.town.rewriting import Rewrite, not_a_choice
from authoring.town.stock_names import name_after, stock_name
from games.town.content import Star, Toy
from games.town.looks import TOY_PICTURES

_PINS = {
    "houses": ("key_holder",),
    "toys": ("holder",),
    "stars": ("holder", "spell"),
    "children": ("home", "friend"),
    "story": ("door",),
}


def add_toy(edit: Rewrite, form: QueryDict) -> Plan:
    town = edit.before
    picture = min(TOY_PICTURES, key=lambda picture: any(t.picture == picture for t in town.toys))
    toy = Toy(id=new_id(), name=stock_name(town, picture), picture=picture)
    edit.add("toys", toy)
    return edit.plan(gettext("Add “%(name)s”") % {"name": toy.name}, locate(town, f"toys/{toy.id}"))


def _set_toy_picture(edit: Rewrite, form: QueryDict) -> Plan:
    town, toy, picture = edit.before, edit.part("toys", form["toy"]), str(form["value"])
    if picture not in TOY_PICTURES:
        raise not_a_choice()
    toy.update(name=name_after(town, toy["name"], toy["picture"], picture), picture=picture)
    name = toy_name(town.toy[toy["id"]])
    return edit.plan(gettext("Change the look of “%(name)s”") % {"name": name})


def _delete_toy(edit: Rewrite, form: QueryDict) -> Plan:
    toy = edit.before.toy[edit.take("toys", form["toy"])["id"]]
    return references.deletion(edit, toy_name(toy), "toys")


def add_star(edit: Rewrite, form: QueryDict) -> Plan:
    star = edit.add("stars", Star(id=new_id()))
    return edit.plan(gettext("Add a star"), locate(edit.before, f"stars/{star}"))


def _delete_star(edit: Rewrite, form: QueryDict) -> Plan:
    edit.take("stars", form["star"])
    return edit.plan(gettext("Delete a star"), notice=gettext("The star is deleted."))


def _set_forest(edit: Rewrite, form: QueryDict) -> Plan:
    child = edit.part("children", form["child"])
    words = {"child": child_name(edit.before, child["id"])}
    if form["in_forest"]:
        child["in_forest"] = True
        return edit.plan(gettext("Start %(child)s in the forest") % words)
    # A pinned best friend would keep the child in the forest.
    child.update(in_forest=False, friend=None)
    return edit.plan(gettext("Unpin %(child)s from the forest") % words)


def _unpin(edit: Rewrite, form: QueryDict) -> Plan:
    match str(form["place"]).split("/"):
        case ["host" | "owner" as field]:
            edit.data[field] = None
        case [parts, part_id, field] if field in _PINS.get(parts, ()):
            edit.part(parts, part_id)[field] = None
        case _:
            raise not_a_choice()
    return edit.plan(gettext("Take out a pin"), notice=references.consequences(edit))


OPERATIONS = [add_toy, _set_toy_picture, _delete_toy, add_star, _delete_star, _set_forest, _unpin]
