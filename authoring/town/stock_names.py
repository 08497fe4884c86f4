"""The names that new children, houses and toys start with, in the pack's language."""

import tomllib
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from django.utils.translation import gettext_lazy as _
from django.utils.translation import override

from games.town.content import Town
from media.languages import product_language
from media.town.dolls import doll_of

_BOYS_HAIR = ("short", "spiky", "curls")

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
    "tree": _("the tree house"),
    "whale": _("the whale"),
    "crown": _("the crown"),
    "pineapple": _("the pineapple"),
    "icecream": _("the ice cream"),
    "clock": _("the alarm clock"),
    "cactus": _("the cactus"),
    "balloon": _("the hot-air balloon"),
    "cheese": _("the cheese"),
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
    """For the first child who has none."""
    child = min(town.children, key=lambda child: bool(child.name.strip()))
    return child_names(town, [child.id])[child.id]


def child_names(town: Town, children: Iterable[str]) -> dict[str, str]:
    """For each of these a name that nobody has, and that suits its doll's hair."""
    taken = {child.name.strip().casefold() for child in town.children}
    lists = [_first_names().get(town.language.lower().partition("-")[0], {}), _first_names()["any"]]

    def free(*kinds: str) -> Iterator[str]:
        stock = (name for kind in kinds for each in lists for name in each.get(kind, "").split())
        return (name for name in stock if name.casefold() not in taken)

    girls, boys = free("girls", "boys"), free("boys", "girls")
    names = {}
    for child in children:
        names[child] = next(boys if doll_of(town, child).hair_style in _BOYS_HAIR else girls)
        taken.add(names[child].casefold())
    return names


@cache
def _first_names() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_name("first_names.toml").read_text("utf-8"))
