"""The page of who holds what and who lives where, with the toys and stars themselves."""

from dataclasses import replace
from typing import Any

from django.http import QueryDict
from django.utils.safestring import SafeString

from authoring.town import pictures
from authoring.town.names import child_name, toy_name
from authoring.town.pages.pin_table import pin_table, things
from authoring.town.pages.rules import SPELL_NAMES
from authoring.town.pictures import Option
from games.town import cast
from games.town.content import House, Town, Toy
from games.town.looks import TOY_PICTURES
from media import art
from media.town.layout import lay_out

#: The preview is half the size of the game’s map, where a sign’s face would be lost.
_SIGN_GROWTH = 1.6


def keyed_houses(town: Town) -> list[House]:
    return [house for house in town.houses if house.id != town.hall]


def keys_page(town: Town, query: QueryDict) -> dict[str, Any]:
    toy = town.toy.get(query.get("open", ""))
    offered = {*town.rules.spells, *(star.spell for star in town.stars)}
    return {
        **pin_table(town, query),
        **_hands(town),
        **_homes(town),
        "toy_fields": {"toy": toy.id} if toy else {},
        "toys": [(each, toy_name(each)) for each in town.toys],
        "toy_pictures": _toy_pictures(toy) if toy else [],
        "spells": [(spell, SPELL_NAMES[spell]) for spell in SPELL_NAMES if spell in offered],
    }


def _toy_pictures(toy: Toy) -> list[Option]:
    return [
        Option(
            name, art.label(f"toys/{name}"), pictures.drawing(f"toys/{name}"), name == toy.picture
        )
        for name in TOY_PICTURES
    ]


def _hands(town: Town) -> dict[str, Any]:
    hands: dict[str, list[SafeString]] = {}
    for pins in things(town).values():
        for pin in pins:
            hands.setdefault(pin.child if pin.child in town.child else "", []).append(pin.picture)
    return {
        "dealt": hands.pop("", []),
        "hands": [
            {"name": child_name(town, child), "doll": pictures.doll(town, child), "things": held}
            for child, held in hands.items()
        ],
    }


def _homes(town: Town) -> dict[str, Any]:
    residents = {child.home: child.id for child in town.children} | {town.hall: town.host}
    layout = lay_out(town, "wide")
    waiting = (pictures.doll(town, child) for child in cast.forest_children(town))
    return {
        "layout": layout,
        "signs": [
            (pictures.doll(town, child), replace(plot.sign, scale=plot.sign.scale * _SIGN_GROWTH))
            for house, plot in layout.houses.items()
            if (child := residents.get(house)) and child in town.child
        ],
        "in_forest": list(zip(waiting, layout.clearing.children, strict=False))
        if layout.clearing
        else [],
    }
