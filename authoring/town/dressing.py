"""Gives children looks that no other child has, and a town the traits that dolls are drawn from."""

from collections import Counter
from collections.abc import Collection

from django.utils.translation import override

from authoring.plugin import new_id
from authoring.town import references, variety
from authoring.town.rewriting import Rewrite
from games.chance import Chance
from games.packs.changes import Document
from games.town.content import Town, Trait, TraitValue
from games.town.looks import BASIC_LOOKS, LOOKS, SHIRTS, Look
from media.languages import product_language
from media.town.dolls import SKINS
from media.town.look_words import LOOK_NAMES

#: Every doll has these, also where no hint tells of them.
HAIR: tuple[Look, ...] = ("hair_colour", "hair_style")

HAT_COLOURS = {"cap": "red", "bobble": "green", "brim": "purple"}
_SKINS_FOR = {"blond": (0, 1), "ginger": (0, 1), "black": (1, 2, 3)}


def dress(edit: Rewrite, children: Collection[str]) -> None:
    """Give these children a skin, and each look that they lack, no two alike if that can be."""
    town = edit.now()
    chance = Chance("dress", *sorted(children)[:1], len(town.children))
    traits = [trait for look in LOOKS if (trait := town.trait_for(look))]
    # A shirt may be dealt and a hat's colour follows the hat, so the rest has to differ alone.
    apart = ("shirt", "hat_colour") if town.trait_for("hat") else ("shirt",)
    _fill(edit, town, children, [t for t in traits if t.look not in apart], chance)
    _fill(edit, town, children, [t for t in traits if t.look == "shirt"], chance)
    new = [child for child in edit.data["children"] if child["id"] in children]
    for look in HAIR:
        if not town.trait_for(look):
            bare = [child for child in new if look not in child["looks"]]
            held = [child.looks.get(look) for child in town.children]
            cards = variety.deck(variety.shares_of(look), held, len(bare), chance)
            for child, value in zip(bare, cards, strict=True):
                child["looks"][look] = value
    match_hats(edit, new, to="hat")
    match_hair(edit, new, to="hair_colour")
    _give_skins(town, new, chance)


def match_hats(edit: Rewrite, children: list[Document], to: Look | None) -> None:
    """Where a hat's shape and its colour are both traits, a child has both or neither."""
    ids = {trait["look"]: trait["id"] for trait in edit.data["traits"]}
    if to not in ("hat", "hat_colour") or not {"hat", "hat_colour"} <= ids.keys():
        return
    leader, follower = ids[to], ids["hat_colour" if to == "hat" else "hat"]
    for values in (child["traits"] for child in children):
        if (has := values.get(leader, "none")) == "none":
            values[follower] = "none"
        elif values.get(follower, "none") == "none":
            values[follower] = HAT_COLOURS.get(has, "red") if to == "hat" else "cap"


def match_hair(edit: Rewrite, children: list[Document], to: Look | None) -> None:
    """Where colour and style are both traits, a child with no hair is bald."""
    ids = {trait["look"]: trait["id"] for trait in edit.data["traits"]}
    if to not in HAIR or not set(HAIR) <= ids.keys():
        return
    colour, style = ids["hair_colour"], ids["hair_style"]
    for values in (child["traits"] for child in children):
        if values.get(colour) == "hairless" and values.get(style) != "bald":
            values |= {style: "bald"} if to == "hair_colour" else {colour: "brown"}


def retire(edit: Rewrite, trait: Trait) -> None:
    """Deletes a trait. Hats go with theirs, but hair stays as it is drawn."""
    if trait.look in HAIR:
        for child in edit.data["children"]:
            child["looks"][trait.look] = edit.before.child[child["id"]].value_of(trait)
    references.forget_trait(edit, trait.id)


def add_look(edit: Rewrite, look: Look) -> str:
    """A built-in trait. The dolls stay as they were drawn without it."""
    trait = new_look(edit.before, look, {trait["id"] for trait in edit.data["traits"]})
    edit.add("traits", trait)
    for number, child in enumerate(edit.data["children"]):
        drawn = child["looks"].pop(look, None)
        if look == "shirt":
            child["traits"][trait.id] = SHIRTS[number % len(SHIRTS)]
        elif drawn is not None and trait.allows(drawn):
            child["traits"][trait.id] = drawn
    if look in ("hat", "hat_colour"):
        match_hats(edit, edit.data["children"], to="hat_colour" if look == "hat" else "hat")
    if look in HAIR:
        match_hair(edit, edit.data["children"], to="hair_colour")
    return trait.id


def new_look(town: Town, look: Look, taken_ids: Collection[str]) -> Trait:
    with override(product_language(town.language)):
        return Trait(
            id=new_id() if look in taken_ids else look,
            name=str(LOOK_NAMES[look]),
            kind="yes_no" if LOOKS[look] == (False, True) else "choice",
            look=look,
        )


def add_all_looks(edit: Rewrite) -> None:
    for look in sorted(BASIC_LOOKS, key=lambda look: look == "shirt"):
        add_look(edit, look)


def rarest_value(town: Town, trait: Trait, but: object = None) -> TraitValue:
    held = Counter(town.columns[trait.id])
    return min((value for value in trait.values if value != but), key=lambda value: held[value])


def _fill(
    edit: Rewrite, town: Town, children: Collection[str], traits: list[Trait], chance: Chance
) -> None:
    rows: list[variety.Row] = [
        [
            None if child.id in children and t.id not in child.traits else child.value_of(t)
            for t in traits
        ]
        for child in town.children
    ]
    variety.fill(rows, [variety.shares_of(trait.look) for trait in traits if trait.look], chance)
    for child, row in zip(edit.data["children"], rows, strict=True):
        if child["id"] in children:
            child["traits"] |= {trait.id: value for trait, value in zip(traits, row, strict=True)}


def _give_skins(town: Town, new: list[Document], chance: Chance) -> None:
    ids, hair = {child["id"] for child in new}, town.trait_for("hair_colour")
    held = Counter(child.skin for child in town.children if child.id not in ids)
    for child in new:
        colour = child["traits"][hair.id] if hair else child["looks"]["hair_colour"]
        suiting = chance.shuffled(_SKINS_FOR.get(colour, range(len(SKINS))))
        child["skin"] = min(suiting, key=lambda skin: held[skin])
        held[child["skin"]] += 1
