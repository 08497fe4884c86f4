"""The page of the cast: its children, or their traits."""

from dataclasses import replace
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext

from authoring.town import pictures
from authoring.town.names import child_name, trait_name
from authoring.town.pages.cards import spread
from authoring.town.pages.folding import sheet
from authoring.town.pages.grid import grid
from games.packs import limits
from games.town.content import Child, Town, Trait
from games.town.looks import LOOKS
from media.town.dolls import SKINS
from media.town.look_words import LOOK_NAMES


def children_page(town: Town, query: QueryDict) -> dict[str, Any]:
    open_id = query.get("open", "")
    shared = {
        "missing_looks": [
            (look, LOOK_NAMES[look], pictures.look_picture(look))
            for look in LOOKS
            if town.cards == "doll" and not town.trait_for(look)
        ],
    }
    if query.get("view") == "traits":
        return shared | {"spread": spread(town)} | _traits(town, town.trait.get(open_id))
    shown, child = sheet(town.children, query, open_id, len(town.traits)), town.child.get(open_id)
    return (
        shared
        | grid(town, shown.rows)
        | {
            "sheet": shown,
            "spread": spread(town, first=[each.id for each in shown.rows]),
            "hosts": [(each, child_name(town, each)) for each in town.child],
            "child": _child(town, child) if child else None,
            "limits": limits,
            "shirt": town.trait_for("shirt"),
            "is_drawn_from": town.has_board
            and len(town.children) > len(town.houses) >= limits.MIN_HOUSES,
            "has_unseen_looks": town.cards == "word" and any(t.look for t in town.traits),
        }
    )


def _child(town: Town, child: Child) -> dict[str, Any]:
    doll = pictures.doll(town, child.id)
    tone = gettext("Skin tone %(number)d")
    return {
        "id": child.id,
        "part": child,
        "name": child_name(town, child.id),
        "doll": doll,
        "skins": [
            (skin, tone % {"number": skin + 1}, pictures.head(replace(doll, skin=skin)))
            for skin in range(len(SKINS))
        ],
    }


def _traits(town: Town, trait: Trait | None) -> dict[str, Any]:
    page: dict[str, Any] = {
        "rows": [
            {"trait": each, "name": trait_name(each), "picture": pictures.trait_picture(each)}
            for each in town.traits
        ],
        "trait": trait,
    }
    if trait is None:
        return page
    return page | {
        "stickers": pictures.gallery(["stickers"], gettext("None")),
        "choices": [(choice, pictures.drawing(choice.picture)) for choice in trait.choices],
        "hint_count": sum(hint.trait == trait.id for hint in town.hints),
    }
