"""The one table of who lives where, and who holds which key, toy, star and best friend."""

from dataclasses import dataclass
from typing import Any

from django.http import QueryDict
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from authoring.town import pictures
from authoring.town.names import child_name, place_name, toy_name
from authoring.town.pages.folding import sheet
from games.town import cast
from games.town.content import Child, Town
from media.templatetags import town_art


@dataclass(frozen=True)
class _Pin:
    """Something that a cell can be set to."""

    value: str
    words: str
    picture: SafeString
    #: Who has it now, and the place that says so if that is not the cell's own.
    child: str | None = None
    place: str = ""


@dataclass(frozen=True)
class _Column:
    key: str
    title: str
    pins: list[_Pin]
    #: As <cell-grid> knows it.
    kind: str = "menu"


def things(town: Town) -> dict[str, list[_Pin]]:
    """All that a child can hold, by column."""
    star = gettext("star %(number)d")
    return {
        "keys": [
            _Pin(
                house.id,
                place_name(town, house.id),
                town_art.key(house),
                house.key_holder,
                f"houses/{house.id}/key_holder",
            )
            for house in town.houses
            if house.id != town.hall
        ],
        "toys": [
            _Pin(
                toy.id,
                toy_name(toy),
                pictures.drawing(f"toys/{toy.picture}"),
                toy.holder,
                f"toys/{toy.id}/holder",
            )
            for toy in town.toys
        ],
        "star": [
            _Pin(
                each.id,
                star % {"number": number},
                pictures.drawing("things/star"),
                each.holder,
                f"stars/{each.id}/holder",
            )
            for number, each in enumerate(town.stars, 1)
        ],
    }


def pin_table(town: Town, query: QueryDict) -> dict[str, Any]:
    held, open_id = things(town), query.get("open", "")
    columns = _columns(town, held)
    pinned = {town.host, *cast.busy_children(town)} & town.child.keys()
    listed = [c for c in town.children if c.id in pinned or query.get("view") != "pinned"]
    holders = {pin.value: pin.child for pins in held.values() for pin in pins}
    shown = sheet(listed, query, open_id if open_id in town.child else holders.get(open_id))
    return {
        "sheet": shown,
        "pinned_count": len(pinned),
        "columns": [(column, _menu(town, column)) for column in columns],
        "rows": [
            {
                "id": child.id,
                "name": child_name(town, child.id),
                "face": pictures.face(town, child.id),
                "cells": [(column.key, _pins_of(town, child, column)) for column in columns],
            }
            for child in shown.rows
        ],
        "lost": [
            pin for pins in held.values() for pin in pins if pin.child not in (None, *town.child)
        ],
    }


def _columns(town: Town, held: dict[str, list[_Pin]]) -> list[_Column]:
    residents = {child.home: child.id for child in town.children} | {town.hall: town.host}
    homes = [
        _Pin(
            house,
            place_name(town, house),
            pictures.place_picture(town, house),
            residents.get(house),
        )
        for house in town.house
    ]
    forest = _Pin("yes", gettext("the forest"), pictures.drawing("things/pine"))
    friends = [_Pin(child, child_name(town, child), SafeString("")) for child in town.child]
    return [
        _Column("home", gettext("Lives in"), homes),
        _Column("keys", gettext("Holds the key to"), held["keys"], "several"),
        _Column("toys", gettext("Toys"), held["toys"], "several"),
        _Column("star", gettext("Star"), held["star"]),
        _Column("in_forest", gettext("Starts in"), [forest]),
        _Column("friend", gettext("Best friend"), friends),
    ]


def _menu(town: Town, column: _Column) -> list[tuple[_Pin, str]]:
    """Each pin with the name of whoever has it. The host is nobody's best friend."""
    return [
        (pin, child_name(town, pin.child) if pin.child else "")
        for pin in column.pins
        if (column.key, pin.value) != ("friend", town.host)
    ]


def _pins_of(town: Town, child: Child, column: _Column) -> list[_Pin]:
    match column.key:
        case "home" if child.home:
            picture = pictures.place_picture(town, child.home)
            return [_Pin(child.home, place_name(town, child.home), picture)]
        case "in_forest":
            return column.pins if child.in_forest or child.friend else []
        case "friend" if child.friend:
            face = pictures.face(town, child.friend)
            return [_Pin(child.friend, child_name(town, child.friend), face)]
    return [pin for pin in column.pins if pin.child == child.id]
