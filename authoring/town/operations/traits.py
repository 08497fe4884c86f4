"""What an editor does to traits and their choices."""

from django.http import QueryDict
from django.utils.translation import gettext, override

from authoring.plugin import CannotEdit, Plan, new_id
from authoring.town import dressing, references
from authoring.town.default_hints import follow_the_cast
from authoring.town.locating import locate
from authoring.town.names import trait_name, value_name
from authoring.town.rewriting import Rewrite, member, not_a_choice
from games.packs import limits
from games.town.content import Choice, Town, Trait
from games.town.looks import LOOKS
from media import art
from media.languages import product_language
from media.town.words import LOOK_NAMES


def add_trait(edit: Rewrite, form: QueryDict) -> Plan:
    if form["kind"] not in ("yes_no", "choice", "number"):
        raise not_a_choice()
    choices = [{"id": new_id()}, {"id": new_id()}] if form["kind"] == "choice" else []
    # A child who can't read matches a hint to the cards by the sticker, so there always is one.
    picture = _free_sticker(edit.before) if form["kind"] == "yes_no" else ""
    trait = Trait.model_validate(
        {"id": new_id(), "kind": form["kind"], "choices": choices, "picture": picture}
    )
    edit.add("traits", trait)
    follow_the_cast(edit, only=[trait.id])
    return edit.plan(gettext("Add a trait"), locate(edit.before, f"traits/{trait.id}/name"))


def restore_look(edit: Rewrite, form: QueryDict) -> Plan:
    look = next((look for look in LOOKS if look == form["look"]), None)
    if look is None or edit.before.trait_for(look):
        raise not_a_choice()
    trait = dressing.add_look(edit, look)
    follow_the_cast(edit, only=[trait])
    label = gettext("Bring back “%(name)s”") % {"name": LOOK_NAMES[look]}
    return edit.plan(label, locate(edit.before, f"traits/{trait}"))


def delete_trait(edit: Rewrite, form: QueryDict) -> Plan:
    trait = edit.before.trait[edit.take("traits", form["trait"])["id"]]
    for child in edit.data["children"]:
        child["traits"].pop(trait.id, None)
    edit.remove("hints", lambda hint: hint["trait"] == trait.id)
    return references.deletion(edit, trait_name(trait), "traits")


def add_choice(edit: Rewrite, form: QueryDict) -> Plan:
    trait, choice = edit.part("traits", form["trait"]), Choice(id=new_id())
    if len(trait["choices"]) >= limits.MAX_TRAIT_VALUES:
        words = gettext("A trait holds up to %(limit)d choices. Delete one to make room.")
        raise CannotEdit(words % {"limit": limits.MAX_TRAIT_VALUES})
    trait["choices"].append(choice.model_dump(mode="json"))
    place = f"traits/{trait['id']}/choices/{choice.id}/name"
    return edit.plan(gettext("Add a choice"), locate(edit.before, place))


def set_sticker(edit: Rewrite, form: QueryDict) -> Plan:
    """A choice that the editor has not named is called after its sticker."""
    choice = member(edit.part("traits", form["trait"])["choices"], form["choice"])
    sticker = str(form["picture"])
    if sticker and sticker not in art.names("stickers"):
        raise not_a_choice()
    with override(product_language(edit.before.language)):
        if sticker and choice["name"].strip() in ("", _sticker_name(choice["picture"])):
            choice["name"] = _sticker_name(sticker)
    choice["picture"] = sticker
    place = f"traits/{form['trait']}/choices/{choice['id']}"
    return edit.plan(gettext("Choose a sticker"), locate(edit.before, place))


def delete_choice(edit: Rewrite, form: QueryDict) -> Plan:
    trait = edit.part("traits", form["trait"])
    choice = member(trait["choices"], form["choice"])
    trait["choices"].remove(choice)
    for child in edit.data["children"]:
        if child["traits"].get(trait["id"]) == choice["id"]:
            del child["traits"][trait["id"]]
    about = [
        hint
        for hint in edit.data["hints"]
        if hint["trait"] == trait["id"] and choice["id"] in hint["values"]
    ]
    for hint in about:
        hint["values"] = [value for value in hint["values"] if value != choice["id"]]
    emptied = {hint["id"] for hint in about if not hint["values"]}
    edit.remove("hints", lambda hint: hint["id"] in emptied)
    name = value_name(edit.before.trait[trait["id"]], choice["id"])
    return references.deletion(edit, name, "choices")


def _free_sticker(town: Town) -> str:
    used = {trait.picture for trait in town.traits}
    used |= {choice.picture for trait in town.traits for choice in trait.choices}
    return next((sticker for sticker in art.names("stickers") if sticker not in used), "")


def _sticker_name(picture: str) -> str:
    return art.label(picture).lower() if picture in art.names("stickers") else ""


OPERATIONS = [add_trait, restore_look, delete_trait, add_choice, set_sticker, delete_choice]
