"""Gives children looks that no other child has."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

from django.utils.translation import override

from authoring.plugin import new_id
from authoring.town.default_hints import follow_the_cast
from authoring.town.rewriting import Rewrite
from games.chance import Chance
from games.town import cast
from games.town.content import Child, Town, Trait, TraitValue
from games.town.looks import LOOKS, SHIRTS, Look
from media.languages import product_language
from media.town.dolls import SKINS
from media.town.words import LOOK_NAMES

# Each try works out all the twins afresh, which takes a while in a large pack.
_TRIES = 4


def add_child(edit: Rewrite, name: str = "") -> str:
    """A child with a free shirt, whom the hints can tell from the others if any look allows."""
    edit.check_room("children")
    town, child_id = edit.now(), new_id()
    skins = Counter(child.skin for child in town.children)
    skin = min(range(len(SKINS)), key=lambda skin: skins[skin])
    for _, look in zip(range(_TRIES), _fresh_looks(town), strict=False):
        child = Child(id=child_id, name=name, skin=skin, traits=look)
        trial = Rewrite(town)
        trial.add("children", child)
        follow_the_cast(trial, only=look)
        if not cast.twins(trial.now())[child_id]:
            break
    edit.data = trial.data
    return child_id


def add_look(edit: Rewrite, look: Look) -> str:
    """A built-in trait. The dolls stay as they were drawn without it."""
    taken = {trait["id"] for trait in edit.data["traits"]}
    with override(product_language(edit.before.language)):
        trait = Trait(
            id=new_id() if look in taken else look,
            name=str(LOOK_NAMES[look]),
            kind="yes_no" if look == "glasses" else "choice",
            look=look,
        )
    edit.add("traits", trait)
    if look == "shirt":
        for number, child in enumerate(edit.data["children"]):
            child["traits"][trait.id] = SHIRTS[number % len(SHIRTS)]
    return trait.id


def add_all_looks(edit: Rewrite) -> None:
    for look in sorted(LOOKS, key=lambda look: look == "shirt"):
        add_look(edit, look)


def rarest_value(town: Town, trait: Trait, but: object = None) -> TraitValue:
    held = Counter(town.columns[trait.id])
    return min((value for value in trait.values if value != but), key=lambda value: held[value])


def _fresh_looks(town: Town) -> Iterator[dict[str, TraitValue]]:
    """Looks that nobody has come first, and of those the ones with the rarest hair."""
    shirt = town.trait_for("shirt")
    traits = [t for look in LOOKS if look != "shirt" and (t := town.trait_for(look))]
    worn = Counter(zip(*(town.columns[trait.id] for trait in traits), strict=True))
    held = {trait.id: Counter(town.columns[trait.id]) for trait in traits}

    def commonness(look: tuple[TraitValue, ...]) -> tuple[int, float]:
        # Most children have no hat, no glasses and no grey hair, and a cast should look so too.
        shares = (
            (held[trait.id][value] + 1) * (0.3 if value in ("none", False) else 1)
            + (3 + len(town.children) if value == "grey" else 0)
            for trait, value in zip(traits, look, strict=True)
        )
        return worn[look], sum(shares)

    looks = Chance("look", len(town.children)).shuffled(product(*(t.values for t in traits)))
    for look in sorted(looks, key=commonness):
        values = {trait.id: value for trait, value in zip(traits, look, strict=True)}
        yield values | ({shirt.id: rarest_value(town, shirt)} if shirt else {})
