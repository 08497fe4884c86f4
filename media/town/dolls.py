"""How a child looks: the parts and colours of its doll, and the badges on its card."""

from dataclasses import dataclass

from games.town.content import Town, Trait, TraitValue
from games.town.looks import LOOKS, SHIRTS, Look
from media import art

SKINS = ("#FBD9BC", "#EDB88B", "#CC8D5E", "#A0643F")
HAIR_COLOURS = {
    "black": "#2E2233",
    "brown": "#74462E",
    "ginger": "#D9622B",
    "blond": "#F5C33F",
    "grey": "#A5A3B0",
}

_INK, _WHITE = "#3A2A3F", "#FFFFFF"
#: A shirt's colour, and the colour of the shape on it.
_CLOTHS = {
    "white": (_WHITE, _INK),
    "red": ("#D93B30", _WHITE),
    "yellow": ("#FFCB33", _INK),
    "blue": ("#1F4AA6", _WHITE),
    "green": ("#1B8560", _WHITE),
    "orange": ("#F58B2E", _INK),
    "pink": ("#F8A5C2", _INK),
    "sky": ("#62C3EE", _INK),
    "purple": ("#B06AD8", _INK),
    "black": (_INK, _WHITE),
}
SHIRT_COLOURS = {
    "circle": "white", "heart": "red", "triangle": "yellow", "square": "blue",
    "tree": "green", "fish": "orange", "flower": "pink", "drop": "sky",
    "bolt": "purple", "plus": "black", "stripes": "yellow", "rainbow": "blue",
    "note": "red", "crown": "white", "bow": "sky", "umbrella": "black",
}  # fmt: skip


@dataclass(frozen=True)
class Badge:
    """A value of one of the editor's own traits: a picture, or else a number or a word."""

    trait: str
    picture: str = ""
    text: str = ""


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

    @property
    def skin_fill(self) -> str:
        return SKINS[self.skin]

    @property
    def hair_fill(self) -> str:
        return HAIR_COLOURS[self.hair_colour]

    @property
    def shirt_fill(self) -> str:
        return _CLOTHS[SHIRT_COLOURS[self.shirt]][0]

    @property
    def shape_fill(self) -> str:
        return _CLOTHS[SHIRT_COLOURS[self.shirt]][1]

    @property
    def wash(self) -> str:
        """What tints the card behind the doll. A white shirt would be lost on white."""
        return "#6A4E94" if self.shirt_fill == _WHITE else self.shirt_fill


def doll_of(content: Town, child_id: str, shirt: str | None = None) -> Doll:
    """`shirt` is the one dealt in a game. It counts only if the pack has no shirt trait."""
    child = content.child[child_id]

    def look(name: Look) -> TraitValue | None:
        trait = content.trait_for(name)
        return child.value_of(trait) if trait else LOOKS[name][0]

    if content.trait_for("shirt"):
        shirt = str(look("shirt"))
    own = [(trait, child.value_of(trait)) for trait in content.traits if not trait.look]
    return Doll(
        name=child.name,
        skin=child.skin,
        hair_colour=str(look("hair_colour")),
        hair_style=str(look("hair_style")),
        hat=str(look("hat")),
        glasses=bool(look("glasses")),
        shirt=shirt or SHIRTS[list(content.child).index(child_id) % len(SHIRTS)],
        badges=tuple(
            badge_of(trait, value)
            for trait, value in own
            if value is not None and value is not False
        ),
    )


def badge_of(trait: Trait, value: TraitValue) -> Badge:
    if trait.is_number:
        return Badge(trait.id, text=f"{value:.10g}")
    source = next((choice for choice in trait.choices if choice.id == value), trait)
    # A pack from a later release may name a picture that this one lacks.
    if art.exists(source.picture):
        return Badge(trait.id, picture=source.picture)
    return Badge(trait.id, text=source.name.strip() or "?")
