"""What an editor does to the choices of a trait."""

from django.http import QueryDict
from django.utils.translation import gettext, override

from authoring.plugin import Plan
from authoring.town import references
from authoring.town.locating import locate
from authoring.town.names import value_name
from authoring.town.operations.values import new_choice
from authoring.town.rewriting import Rewrite, member, not_a_choice
from media import art
from media.languages import product_language


def _add_choice(edit: Rewrite, form: QueryDict) -> Plan:
    trait = edit.part("traits", form["trait"])
    place = f"traits/{trait['id']}/choices/{new_choice(trait)}/name"
    return edit.plan(gettext("Add a choice"), locate(edit.before, place))


def _set_sticker(edit: Rewrite, form: QueryDict) -> Plan:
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


def _delete_choice(edit: Rewrite, form: QueryDict) -> Plan:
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
    references.forget_hints(edit, emptied)
    name = value_name(edit.before.trait[trait["id"]], choice["id"])
    return references.deletion(edit, name, "choices")


def _sticker_name(picture: str) -> str:
    return art.label(picture).lower() if picture in art.names("stickers") else ""


OPERATIONS = [_add_choice, _set_sticker, _delete_choice]
