"""The built-in traits, from which dolls are drawn, and the drawings that a town can name."""

from typing import Literal, get_args

Look = Literal["shirt", "hair_colour", "hair_style", "hat", "glasses"]

Shirt = Literal[
    "circle", "heart", "triangle", "square", "tree", "fish", "flower", "drop",
    "bolt", "plus", "stripes", "rainbow", "note", "crown", "bow", "umbrella",
]  # fmt: skip
SHIRTS: tuple[Shirt, ...] = get_args(Shirt)

#: The values of each built-in trait. A child who has none of them has the first.
LOOKS: dict[Look, tuple[str | bool, ...]] = {
    "shirt": SHIRTS,
    "hair_colour": ("brown", "black", "ginger", "blond", "grey"),
    "hair_style": ("short", "bun", "bunches", "curls", "bob", "long", "plaits", "spiky"),
    "hat": ("none", "cap", "bobble", "brim"),
    "glasses": (False, True),
}

Feature = Literal[
    "hall", "teapot", "stilts", "rocket", "toadstool", "wheels", "boot", "cake",
    "boat", "snail", "lighthouse", "windmill", "castle", "pumpkin", "igloo", "tent",
]  # fmt: skip
FEATURES: tuple[Feature, ...] = get_args(Feature)

ToyPicture = Literal["teddy", "ball", "kite", "drum", "car", "yoyo", "train", "robot"]
TOY_PICTURES: tuple[ToyPicture, ...] = get_args(ToyPicture)
