"""What an editor does to traits, and to what the cards show."""

from django.http import QueryDict
from django.utils.translation import gettext

from authoring.plugin import Plan, Spot, new_id
from authoring.town import dressing, references, variety
from authoring.town.default_hints import follow_the_cast
from authoring.town.locating import locate
from authoring.town.names import trait_name
from authoring.town.rewriting import Rewrite, not_a_choice
from games.chance import Chance
from games.town.content import Town, Trait
from games.town.looks import LOOKS
from media import art
from media.town.look_words import LOOK_NAMES


def _add_trait(edit: Rewrite, form: QueryDict) -> Plan:
    """In the grid it starts with no choices, as she types those into its cells."""
    if form["kind"] not in ("yes_no", "choice", "number"):
        raise not_a_choice()
    has_choices = form["kind"] == "choice" and "page" not in form
    choices = [{"id": new_id()}, {"id": new_id()}] if has_choices else []
    # A child who can't read matches a hint to the cards by the sticker, so there always is one.
    picture = _free_sticker(edit.before) if form["kind"] == "yes_no" else ""
    trait = Trait.model_validate(
        {"id": new_id(), "kind": form["kind"], "choices": choices, "picture": picture}
    )
    edit.add("traits", trait)
    follow_the_cast(edit)
    return edit.plan(gettext("Add a trait"), _spot(edit, form, f"traits/{trait.id}/name"))


def _add_look(edit: Rewrite, form: QueryDict) -> Plan:
    look = next((look for look in LOOKS if look == form["look"]), None)
    if look is None or edit.before.trait_for(look):
        raise not_a_choice()
    trait = dressing.add_look(edit, look)
    follow_the_cast(edit)
    label = gettext("Add “%(name)s”") % {"name": LOOK_NAMES[look]}
    return edit.plan(label, _spot(edit, form, f"traits/{trait}"))


def _share_out(edit: Rewrite, form: QueryDict) -> Plan:
    """Deal a trait's values afresh over the whole cast, so that its hints split it well."""
    trait = edit.before.trait[edit.part("traits", form["trait"])["id"]]
    if not trait.values:
        raise not_a_choice()
    shares = variety.shares_of(trait.look) if trait.look else dict.fromkeys(trait.values, 1.0)
    children = edit.data["children"]
    for child, value in zip(
        children, variety.deck(shares, [], len(children), Chance(new_id())), strict=True
    ):
        child["traits"][trait.id] = value
    dressing.match_hats(edit, children, to=trait.look)
    dressing.match_hair(edit, children, to=trait.look)
    follow_the_cast(edit)
    words = {"name": trait_name(trait)}
    notice = gettext("“%(name)s” is shared out among the children.") % words
    return edit.plan(gettext("Share out “%(name)s”") % words, notice=notice)


def _delete_trait(edit: Rewrite, form: QueryDict) -> Plan:
    trait = edit.before.trait[edit.part("traits", form["trait"])["id"]]
    dressing.retire(edit, trait)
    follow_the_cast(edit)
    return references.deletion(edit, trait_name(trait), "traits")


def _delete_looks(edit: Rewrite, form: QueryDict) -> Plan:
    """For cards that show no doll."""
    for trait in edit.before.traits:
        if trait.look:
            dressing.retire(edit, trait)
    follow_the_cast(edit)
    return edit.plan(gettext("Delete the dolls’ traits"), notice=references.consequences(edit))


def _set_cards(edit: Rewrite, form: QueryDict) -> Plan:
    match str(form["shows"]).split("/"):
        case ["doll" | "word" as cards]:
            edit.data.update(cards=cards, card_trait=None)
        case ["traits", trait]:
            edit.data.update(cards="word", card_trait=edit.part("traits", trait)["id"])
        case _:
            raise not_a_choice()
    return edit.plan(gettext("Change what the cards show"))


def _spot(edit: Rewrite, form: QueryDict, place: str) -> Spot:
    """The grid sends its `page`, and she stays there."""
    if "page" in form:
        return Spot("children", "", place, {"page": str(form["page"])})
    return locate(edit.before, place)


def _free_sticker(town: Town) -> str:
    used = {trait.picture for trait in town.traits}
    used |= {choice.picture for trait in town.traits for choice in trait.choices}
    return next((sticker for sticker in art.names("stickers") if sticker not in used), "")


OPERATIONS = [_add_trait, _add_look, _share_out, _delete_trait, _delete_looks, _set_cards]
