"""How a child looks: the parts and colours of its doll, and the badges on its card."""

from dataclasses import dataclass

from games.town.content import Child, Town, Trait, TraitValue
from games.town.looks import FACIAL_HAIR, LOOKS, SHIRTS, THINGS, Look
from media.town import words
from media.town.clothes import ON_THE_HEAD, Garment, layered
from media.town.colours import Paint, shirt_paint
from media.town.trait_badges import Badge, badges_of

SKINS = ("#FBD9BC", "#EDB88B", "#CC8D5E", "#A0643F")
HAIR_COLOURS = {
    "black": "#2E2233",
    "brown": "#74462E",
    "ginger": "#D9622B",
    "blond": "#F5C33F",
    "grey": "#A5A3B0",
    "white": "#FBFAF5",
    # For a beard.
    "hairless": "#4A3B3B",
    # No child has this hair, so it is never taken for a clue.
    "": "#6A5C94",
}
#: In a child's `looks`: hair whose colour the dolls don't have.
UNKNOWN_HAIR = "unknown"
_HEAD_LOOKS = {"hair_colour", "hair_style", "hat", "glasses", *FACIAL_HAIR}


@dataclass(frozen=True)
class Doll:
    name: str = ""
    skin: int = 0
    hair_colour: str = "brown"
    hair_style: str = "short"
    hat: str = "none"
    glasses: bool = False
    shirt: str = "circle"
    badges: tuple[Badge, ...] = ()
    garments: tuple[Garment, ...] = ()
    #: All that this cast wears or holds, for each of which a card keeps a place.
    things: tuple[str, ...] = ()
    beard: bool = False
    moustache: bool = False
    #: In a cast that wears things below the neck, every doll is drawn whole, with a smaller head.
    is_dressed: bool = False
    photo: str = ""
    #: What is shown in place of the doll, in a cast of words or numbers.
    word: str = ""
    #: Whether hints may be about these, so that a card with a word or a photo must show them too.
    head_is_a_clue: bool = True
    shirt_is_a_clue: bool = True

    @property
    def skin_fill(self) -> str:
        return SKINS[self.skin]

    @property
    def hair_fill(self) -> str:
        return HAIR_COLOURS[self.hair_colour]

    @property
    def hair_shape(self) -> str:
        return "" if self.hair_colour == "hairless" else self.hair_style

    @property
    def cloth(self) -> Paint:
        return shirt_paint(self.shirt)

    @property
    def wash(self) -> str:
        """What tints the card behind the doll. A white shirt would be lost on white."""
        return "#6A4E94" if self.cloth.fill == "#FFFFFF" else self.cloth.fill

    @property
    def worn(self) -> dict[str, Garment]:
        return {garment.thing: garment for garment in self.garments}

    @property
    def on_body(self) -> list[Garment]:
        return layered(each for each in self.garments if each.thing not in ON_THE_HEAD)

    @property
    def hat_shape(self) -> str:
        if self.hat == "none":
            return "brim" if "hat_colour" in self.worn else ""
        return self.hat


def doll_of(content: Town, child_id: str, shirt: str | None = None) -> Doll:
    """`shirt` is the one dealt in a game. It counts only if the pack has no shirt trait."""
    child = content.child[child_id]
    card_trait = content.trait.get(content.card_trait or "") if content.cards == "word" else None
    shown = [trait for trait in content.traits if trait.on_cards and trait is not card_trait]
    looks = {trait.look for trait in shown}

    def look(name: Look) -> TraitValue | None:
        if trait := content.trait_for(name):
            if trait.on_cards:
                return child.value_of(trait)
            return "" if name in ("shirt", "hair_colour") else LOOKS[name][0]
        drawn = child.looks.get(name)
        if (name, drawn) == ("hair_colour", UNKNOWN_HAIR):
            return ""
        return drawn if drawn in LOOKS[name] else LOOKS[name][0]

    if content.trait_for("shirt"):
        shirt = str(look("shirt"))
    elif not shirt:
        shirt = SHIRTS[list(content.child).index(child_id) % len(SHIRTS)]
    things = [thing for thing in THINGS if thing in looks]
    return Doll(
        name=child.name,
        skin=child.skin,
        hair_colour=str(look("hair_colour")),
        hair_style=str(look("hair_style")),
        hat=str(look("hat")),
        glasses=bool(look("glasses")),
        shirt=shirt,
        badges=badges_of(content, child),
        things=tuple(things),
        beard=bool(look("beard")),
        moustache=bool(look("moustache")),
        garments=tuple(Garment(t, colour) for t in things if (colour := str(look(t))) != "none"),
        is_dressed=any(thing not in ON_THE_HEAD for thing in things),
        photo=child.photo or "",
        word=_word_for(child, card_trait) if content.cards == "word" else "",
        head_is_a_clue=bool(looks & _HEAD_LOOKS),
        shirt_is_a_clue="shirt" in looks,
    )


def _word_for(child: Child, trait: Trait | None) -> str:
    value = words.value_name(trait, child.value_of(trait)) if trait else ""
    return value.strip() or child.name.strip() or "?"
