"""The built-in traits, from which dolls are drawn, and the drawings that a town can name."""

from typing import Literal, get_args

_BasicLook = Literal["shirt", "hair_colour", "hair_style", "hat", "glasses"]
#: What every doll is drawn from, and so what a new town starts with.
BASIC_LOOKS: tuple[_BasicLook, ...] = get_args(_BasicLook)

Thing = Literal[
    "scarf", "gloves", "boots", "coat", "skirt", "trousers", "tie", "belt",
    "hat_colour", "bow", "earrings", "bag", "balloon", "flower", "book", "ball",
]  # fmt: skip
#: What a doll can wear or hold. The value is its colour, or "none".
THINGS: tuple[Thing, ...] = get_args(Thing)

_FacialHair = Literal["beard", "moustache"]
FACIAL_HAIR: tuple[_FacialHair, ...] = get_args(_FacialHair)

Look = Literal[_BasicLook, Thing, _FacialHair]

COLOURS = (
    "red", "blue", "yellow", "green", "orange", "pink",
    "purple", "sky", "brown", "grey", "black", "white",
)  # fmt: skip

Shirt = Literal[
    "circle", "heart", "triangle", "square", "tree", "fish", "flower", "drop",
    "bolt", "plus", "stripes", "rainbow", "note", "crown", "bow", "umbrella",
]  # fmt: skip
SHIRTS: tuple[Shirt, ...] = get_args(Shirt)

#: The values of each built-in trait. A child who has none of them has the first.
LOOKS: dict[Look, tuple[str | bool, ...]] = {
    "shirt": SHIRTS,
    "hair_colour": ("brown", "black", "ginger", "blond", "grey", "white", "hairless"),
    "hair_style": ("short", "bun", "bunches", "curls", "bob", "long", "plaits", "spiky", "bald"),
    "hat": ("none", "cap", "bobble", "brim"),
    "glasses": (False, True),
    **dict.fromkeys(THINGS, ("none", *COLOURS)),
    **dict.fromkeys(FACIAL_HAIR, (False, True)),
}

Feature = Literal[
    "hall", "teapot", "stilts", "rocket", "toadstool", "wheels", "boot", "cake",
    "boat", "snail", "lighthouse", "windmill", "castle", "pumpkin", "igloo", "tent",
    "tree", "whale", "crown", "pineapple", "icecream", "clock", "cactus", "balloon", "cheese",
]  # fmt: skip
FEATURES: tuple[Feature, ...] = get_args(Feature)

WallColour = Literal["red", "orange", "yellow", "green", "sky", "blue", "purple", "pink"]
WALL_COLOURS: tuple[WallColour, ...] = get_args(WallColour)

ToyPicture = Literal["teddy", "ball", "kite", "drum", "car", "yoyo", "train", "robot"]
TOY_PICTURES: tuple[ToyPicture, ...] = get_args(ToyPicture)
