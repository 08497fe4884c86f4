"""What an editor does to one child."""

from contextlib import suppress

from django.http import QueryDict
from django.utils.translation import gettext

from authoring.plugin import CannotEdit, Plan, Spot
from authoring.town import dressing, newcomers, references
from authoring.town.default_hints import follow_the_cast
from authoring.town.names import child_name, trait_name, value_name
from authoring.town.operations.values import read_number, read_value
from authoring.town.pages.folding import last_sheet
from authoring.town.rewriting import Rewrite
from authoring.town.stock_names import child_names
from authoring.town.twins import NewValue, remedy, telling
from games.packs.changes import Document
from games.town import cast
from games.town.content import Hint, Town, Trait, TraitValue


def _add_child(edit: Rewrite, form: QueryDict) -> Plan:
    [child] = newcomers.add_rows(edit, 1)
    follow_the_cast(edit)
    page = {"page": last_sheet(len(edit.data["children"]), len(edit.data["traits"]))}
    return edit.plan(gettext("Add a child"), Spot("children", "", f"children/{child}/name", page))


def _name_child(edit: Rewrite, form: QueryDict) -> Plan:
    child = edit.part("children", form["child"])
    child["name"] = child_names(edit.before, [child["id"]])[child["id"]]
    return edit.plan(gettext("Call a child “%(name)s”") % {"name": child["name"]})


def _set_value(edit: Rewrite, form: QueryDict) -> Plan:
    trait = edit.before.trait[edit.part("traits", form["trait"])["id"]]
    child, value = str(form["child"]), read_value(trait, str(form["value"]))
    give(edit, child, trait, value)
    follow_the_cast(edit)
    return edit.plan(giving(edit, child, trait, value))


def _set_host(edit: Rewrite, form: QueryDict) -> Plan:
    if form["child"]:
        return make_host(edit, str(form["child"]))
    edit.data["host"] = None
    return edit.plan(gettext("Deal the host each game"))


def make_host(edit: Rewrite, child: str) -> Plan:
    """The host lives in the town hall and holds nothing, so its other pins go."""
    edit.part("children", child).update(home=None, in_forest=False, friend=None)
    edit.data["host"] = child
    references.empty_hands(edit, {child})
    label = gettext("Make %(child)s the host") % {"child": child_name(edit.before, child)}
    return edit.plan(label, notice=references.consequences(edit))


def tell_apart(edit: Rewrite, form: QueryDict) -> Plan:
    town = edit.before
    owner, twin = (edit.part("children", form[role])["id"] for role in ("owner", "twin"))
    found = remedy(town, owner, twin) if owner != twin else None
    if found is None:
        raise CannotEdit(gettext("Add a trait or a riddle that tells the two apart."))
    if isinstance(found, NewValue):
        _set_apart(edit, owner, twin, found)
    else:
        _offer(edit, found)
        after = edit.now()
        is_one_way = owner in cast.never_ruled_out(after)[twin]
        if is_one_way and isinstance(reverse := remedy(after, twin, owner), Hint):
            _offer(edit, reverse)
    names = {"owner": child_name(town, owner), "twin": child_name(town, twin)}
    return edit.plan(gettext("Tell %(twin)s from %(owner)s") % names)


def _delete_child(edit: Rewrite, form: QueryDict) -> Plan:
    child = edit.part("children", form["child"])["id"]
    references.forget_children(edit, {child})
    follow_the_cast(edit)
    return references.deletion(edit, child_name(edit.before, child), "children")


def give(edit: Rewrite, child: str, trait: Trait, value: TraitValue | None) -> None:
    row = edit.part("children", child)
    if value is not None and trait is _number_named_after(edit.before, row):
        row["name"] = str(value)
    if value is None:
        row["traits"].pop(trait.id, None)
    else:
        row["traits"][trait.id] = value
    if trait.look:
        dressing.match_hats(edit, [row], to=trait.look)
        dressing.match_hair(edit, [row], to=trait.look)


def rename(edit: Rewrite, child: str, name: str) -> None:
    row = edit.part("children", child)
    if trait := _number_named_after(edit.before, row):
        with suppress(CannotEdit):
            row["traits"][trait.id] = read_number(name)
    row["name"] = name


def giving(edit: Rewrite, child: str, trait: Trait, value: TraitValue | None) -> str:
    """The edit's label."""
    words = {
        "child": child_name(edit.before, child),
        "trait": trait_name(trait),
        "value": value_name(trait, value),
    }
    if value is None:
        return gettext("Clear “%(trait)s” for %(child)s") % words
    return gettext("Set “%(trait)s” to “%(value)s” for %(child)s") % words


def _number_named_after(town: Town, child: Document) -> Trait | None:
    """The radio says the name and the card shows the number, so while they agree they stay so."""
    trait = town.trait.get(town.card_trait or "")
    is_a_pair = trait and trait.is_number and child["name"] == str(child["traits"].get(trait.id))
    return trait if is_a_pair else None


def _offer(edit: Rewrite, hint: Hint) -> None:
    if hint.id in edit.before.hint:
        edit.part("hints", hint.id)["on"] = True
    else:
        edit.add("hints", hint, first=True)


def _set_apart(edit: Rewrite, owner: str, twin: str, new: NewValue) -> None:
    trait = new.trait
    if trait.id not in edit.before.trait:
        added = dressing.add_look(edit, trait.look) if trait.look else edit.add("traits", trait)
        trait = trait.model_copy(update={"id": added})
    give(edit, twin, trait, new.value)
    follow_the_cast(edit)
    # She may have deleted or switched off the hints that would tell of it.
    town = edit.now()
    for one, other in ((owner, twin), (twin, owner)):
        if other in cast.never_ruled_out(town)[one] and (hint := telling(town, trait, one, other)):
            edit.add("hints", hint, first=True)


OPERATIONS = [_add_child, _name_child, _set_value, _set_host, tell_apart, _delete_child]
