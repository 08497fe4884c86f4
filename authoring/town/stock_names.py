"""The names that new children, houses and toys start with, in the pack's language."""

from itertools import count

from django.utils.translation import gettext, override
from django.utils.translation import gettext_lazy as _

from games.town.content import Town
from media.languages import product_language

_NAMES = {
    "hall": _("the town hall"),
    "teapot": _("the teapot"),
    "stilts": _("the house on stilts"),
    "rocket": _("the rocket"),
    "toadstool": _("the toadstool"),
    "wheels": _("the house on wheels"),
    "boot": _("the boot"),
    "cake": _("the cake"),
    "boat": _("the boat"),
    "snail": _("the snail"),
    "lighthouse": _("the lighthouse"),
    "windmill": _("the windmill"),
    "castle": _("the castle"),
    "pumpkin": _("the pumpkin"),
    "igloo": _("the igloo"),
    "tent": _("the tent"),
    "teddy": _("the teddy"),
    "ball": _("the ball"),
    "kite": _("the kite"),
    "drum": _("the drum"),
    "car": _("the car"),
    "yoyo": _("the yo-yo"),
    "train": _("the train"),
    "robot": _("the robot"),
}


def stock_name(town: Town, drawing: str) -> str:
    """For a house's feature or a toy's picture."""
    with override(product_language(town.language)):
        return str(_NAMES[drawing])


def name_after(town: Town, name: str, old_drawing: str, new_drawing: str) -> str:
    """A name follows the drawing, until the editor has given one of her own."""
    is_hers = name.strip() not in ("", stock_name(town, old_drawing), str(_NAMES[old_drawing]))
    return name if is_hers else stock_name(town, new_drawing)


def free_child_name(town: Town) -> str:
    taken = {child.name.strip().casefold() for child in town.children}
    with override(product_language(town.language)):
        # Translators: short first names that are easy to tell apart by ear, with commas between.
        stock = gettext("Lu, Milo, Nia, Omar, Pia, Ravi, Suki, Tom, Uma, Vic, Wren, Yara, Zak")
    names = [name.strip() for name in stock.split(",")]
    numbered = (f"{name} {lap}" if lap > 1 else name for lap in count(1) for name in names)
    return next(name for name in numbered if name.casefold() not in taken)
