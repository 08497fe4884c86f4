"""Takes children from another town. They look as they did, and bring the traits that they need."""

from django.utils.translation import gettext, ngettext

from authoring.plugin import CannotEdit, new_id
from authoring.remix.offers import OfferedPart, Taken
from authoring.town import dressing
from authoring.town.default_hints import follow_the_cast
from authoring.town.names import child_name, trait_name
from authoring.town.pages.folding import last_sheet
from authoring.town.rewriting import Rewrite
from authoring.town.tables.spelling import folded
from games.packs import limits
from games.packs.changes import Document, apply
from games.town.content import Child, Town, Trait, TraitValue
from games.town.looks import LOOKS, SHIRTS, THINGS, Look
from media.town.words import listed

#: What is drawn only where it is a trait. A hat is drawn anyway.
_CLOTHES = [thing for thing in THINGS if thing != "hat_colour"]
#: Each child of the other town, with its row in hers.
_Pairs = list[tuple[Child, Document]]


def offers(hers: Town, other: Town) -> list[OfferedPart]:
    known = {folded(child.name) for child in hers.children if child.name.strip()}
    return [
        OfferedPart(c.id, child_name(other, c.id), folded(c.name) in known) for c in other.children
    ]


def extra(hers: Town, other: Town) -> str:
    """Clothes change how every doll of a town is drawn, so she is asked."""
    worn = [t for t in other.traits if t.look and t.look in _CLOTHES and not hers.trait_for(t.look)]
    if not (worn and hers.children and hers.cards == other.cards == "doll"):
        return ""
    words = gettext("Also add these traits, which changes how all my dolls look: %(traits)s")
    return words % {"traits": listed([trait_name(trait) for trait in worn])}


def take(hers: Town, other: Town, wanted: list[str], with_clothes: bool) -> Taken:
    edit, ids = Rewrite(hers), {old: new_id() for old in wanted}
    pairs: _Pairs = []
    for child in (other.child[old] for old in wanted):
        edit.add("children", Child(id=ids[child.id], name=child.name, photo=child.photo))
        pairs.append((child, edit.data["children"][-1]))
    if not hers.children:
        edit.data["cards"] = other.cards
    for trait in other.traits:
        if not trait.look:
            _bring_trait(edit, other, trait, pairs)
    if other.cards == "doll":
        _dress_as_before(edit, other, pairs, with_clothes or not hers.children)
    dressing.dress(edit, list(ids.values()))
    for child, row in pairs if other.cards == "doll" else ():
        row["skin"] = child.skin
    follow_the_cast(edit)
    data = apply(hers.model_dump(mode="json"), edit.plan("").changes)
    page = last_sheet(len(data["children"]), len(data["traits"]))
    notice = f"{_about_new_traits(edit)} {_about_new_hints(edit)}".strip()
    return Taken(data, ids, notice, {"page": page})


def _bring_trait(edit: Rewrite, other: Town, trait: Trait, pairs: _Pairs) -> None:
    """It joins her trait of the same name and kind. One that none of them has stays out."""
    values = [(row, v) for child, row in pairs if (v := child.value_of(trait)) is not None]
    wanted = (None, trait.kind, folded(trait.name))
    own = next(
        (t for t in edit.data["traits"] if (t["look"], t["kind"], folded(t["name"])) == wanted),
        None,
    )
    if own is None:
        if all(value is False or value in trait.nothing for _row, value in values):
            return
        own = edit.part("traits", edit.add("traits", trait.model_copy(update={"id": new_id()})))
    for row, value in values:
        row["traits"][own["id"]] = _choice(own, trait, value) if trait.kind == "choice" else value
    if not edit.before.children and other.card_trait == trait.id:
        edit.data["card_trait"] = own["id"]


def _choice(own: Document, trait: Trait, value: TraitValue) -> str:
    choice = next(choice for choice in trait.choices if choice.id == value)
    for known in own["choices"]:
        if folded(known["name"]) == folded(choice.name):
            return str(known["id"])
    if len(own["choices"]) >= limits.MAX_TRAIT_VALUES:
        words = gettext("“%(trait)s” would have more than %(limit)d choices.")
        raise CannotEdit(words % {"trait": trait.name, "limit": limits.MAX_TRAIT_VALUES})
    own["choices"].append(choice.model_dump(mode="json") | {"id": new_id()})
    return str(own["choices"][-1]["id"])


def _dress_as_before(edit: Rewrite, other: Town, pairs: _Pairs, with_clothes: bool) -> None:
    for look in LOOKS:
        drawn = [(row, _drawn(other, child, look)) for child, row in pairs]
        own = next((trait["id"] for trait in edit.data["traits"] if trait["look"] == look), None)
        is_thing = look in THINGS
        is_worn = look in _CLOTHES and any(v != "none" for _row, v in drawn)
        if own is None and is_worn and with_clothes and edit.data["cards"] == "doll":
            own = dressing.add_look(edit, look)
        if look == "shirt":
            if own and other.trait_for(look):
                _give_shirts(edit, own, drawn)
            continue
        for row, value in drawn:
            if own and value in LOOKS[look]:
                row["traits"][own] = value
            elif not (own or is_thing) and (look in dressing.HAIR or value != LOOKS[look][0]):
                row["looks"][look] = value


def _drawn(town: Town, child: Child, look: Look) -> TraitValue | None:
    """A hat has a shape and a colour, also where its town tells of only one of them."""
    value = _held(town, child, look)
    if value == "none" and look == "hat" and _held(town, child, "hat_colour") != "none":
        return "brim"
    if value == "none" and look == "hat_colour":
        return dressing.HAT_COLOURS.get(str(_held(town, child, "hat")), "none")
    return value


def _held(town: Town, child: Child, look: Look) -> TraitValue | None:
    if trait := town.trait_for(look):
        return child.value_of(trait)
    return "none" if look in THINGS else child.looks.get(look, LOOKS[look][0])


def _give_shirts(
    edit: Rewrite, trait: str, drawn: list[tuple[Document, TraitValue | None]]
) -> None:
    """Players tell children apart by their shirts, so a shirt that is worn already is not kept."""
    free = set(SHIRTS) - set(edit.before.columns[trait])
    for row, shirt in drawn:
        if shirt in free:
            free -= {shirt}
            row["traits"][trait] = shirt


def _about_new_traits(edit: Rewrite) -> str:
    new = [trait_name(trait) for trait in edit.now().traits if trait.id not in edit.before.trait]
    if not (new and edit.before.children):
        return ""
    words = gettext("New among the traits: %(traits)s. Check them for your other children.")
    return words % {"traits": listed(new)}


def _about_new_hints(edit: Rewrite) -> str:
    count = sum(hint.id not in edit.before.hint for hint in edit.now().hints)
    if not (count and edit.before.children):
        return ""
    return ngettext(
        "%(count)d hint was added, to tell the children apart.",
        "%(count)d hints were added, to tell the children apart.",
        count,
    ) % {"count": count}
