"""What an editor does to the cast."""

from django.http import QueryDict
from django.utils.translation import gettext

from authoring.plugin import CannotEdit, Plan
from authoring.town import dressing, references
from authoring.town.default_hints import follow_the_cast
from authoring.town.locating import locate
from authoring.town.names import child_name, trait_name, value_name
from authoring.town.operations.values import read_value
from authoring.town.rewriting import Rewrite
from authoring.town.stock_names import free_child_name
from authoring.town.twins import NewValue, remedy
from games.packs import limits
from games.town.content import Trait, TraitValue


def add_child(edit: Rewrite, form: QueryDict) -> Plan:
    child = dressing.add_child(edit)
    return edit.plan(gettext("Add a child"), locate(edit.before, f"children/{child}/name"))


def fill_cast(edit: Rewrite, form: QueryDict) -> Plan:
    """As many children as a game needs, ready to play."""
    if not edit.before.traits:
        dressing.add_all_looks(edit)
        follow_the_cast(edit)
    while len(edit.data["children"]) < limits.MIN_CHILDREN:
        dressing.add_child(edit, free_child_name(edit.now()))
    return edit.plan(gettext("Add children"), locate(edit.before, "children"))


def name_child(edit: Rewrite, form: QueryDict) -> Plan:
    name = edit.part("children", form["child"])["name"] = free_child_name(edit.before)
    return edit.plan(gettext("Call a child “%(name)s”") % {"name": name})


def set_value(edit: Rewrite, form: QueryDict) -> Plan:
    trait = edit.before.trait[edit.part("traits", form["trait"])["id"]]
    return _give(edit, str(form["child"]), trait, read_value(trait, str(form["value"])))


def set_host(edit: Rewrite, form: QueryDict) -> Plan:
    """The host lives in the town hall and holds nothing, so its other pins go."""
    if not form["child"]:
        edit.data["host"] = None
        return edit.plan(gettext("Deal the host each game"))
    child = edit.part("children", form["child"])
    child.update(home=None, in_forest=False, friend=None)
    edit.data["host"] = child["id"]
    references.empty_hands(edit, child["id"])
    label = gettext("Make %(child)s the host") % {"child": child_name(edit.before, child["id"])}
    return edit.plan(label, notice=references.consequences(edit))


def tell_apart(edit: Rewrite, form: QueryDict) -> Plan:
    town = edit.before
    owner, twin = (edit.part("children", form[role])["id"] for role in ("owner", "twin"))
    found = remedy(town, owner, twin) if owner != twin else None
    if found is None:
        raise CannotEdit(gettext("Add a trait or a riddle that tells the two apart."))
    if isinstance(found, NewValue):
        return _give(edit, twin, found.trait, found.value)
    if found.id in town.hint:
        edit.part("hints", found.id)["on"] = True
    else:
        edit.add("hints", found, first=True)
    names = {"owner": child_name(town, owner), "twin": child_name(town, twin)}
    return edit.plan(gettext("Tell %(twin)s from %(owner)s") % names)


def delete_child(edit: Rewrite, form: QueryDict) -> Plan:
    child = edit.take("children", form["child"])["id"]
    references.forget_child(edit, child)
    follow_the_cast(edit)
    return references.deletion(edit, child_name(edit.before, child), "children")


def _give(edit: Rewrite, child: str, trait: Trait, value: TraitValue | None) -> Plan:
    values = edit.part("children", child)["traits"]
    if value is None:
        values.pop(trait.id, None)
    else:
        values[trait.id] = value
    follow_the_cast(edit, only=[trait.id])
    words = {
        "child": child_name(edit.before, child),
        "trait": trait_name(trait),
        "value": value_name(trait, value),
    }
    if value is None:
        return edit.plan(gettext("Clear “%(trait)s” for %(child)s") % words)
    return edit.plan(gettext("Set “%(trait)s” to “%(value)s” for %(child)s") % words)


OPERATIONS = [add_child, fill_cast, name_child, set_value, set_host, tell_apart, delete_child]
