"""The page of the cast: its children, or their traits."""

from dataclasses import replace
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext

from authoring.town import pictures
from authoring.town.names import child_name, trait_name, value_name
from authoring.town.pages.cards import spread
from authoring.town.pages.folding import fold
from authoring.town.pictures import Option
from games.town.content import Child, Town, Trait
from games.town.looks import LOOKS
from media.town.dolls import SKINS
from media.town.words import LOOK_NAMES

_FEW = 16


def children_page(town: Town, query: QueryDict) -> dict[str, Any]:
    listing = fold(town.children, query, _FEW)
    shared = {"fold": listing, "spread": spread(town)}
    if query.get("view") == "traits":
        return shared | _traits(town, town.trait.get(query.get("item", "")), listing.rows)
    child = town.child.get(query.get("item", ""))
    return shared | {
        "rows": [_row(town, each) for each in listing.rows],
        "hosts": [(each, child_name(town, each)) for each in town.child],
        "child": _child(town, child) if child else None,
    }


def _row(town: Town, child: Child) -> dict[str, Any]:
    return {
        "id": child.id,
        "name": child_name(town, child.id),
        "face": pictures.face(town, child.id),
        "shirt": pictures.drawing(f"shirts/{pictures.doll(town, child.id).shirt}"),
    }


def _child(town: Town, child: Child) -> dict[str, Any]:
    doll = pictures.doll(town, child.id)
    tone = gettext("Skin tone %(number)d")
    return {
        "id": child.id,
        "name": child_name(town, child.id),
        "doll": doll,
        "skins": [
            (skin, tone % {"number": skin + 1}, pictures.head(replace(doll, skin=skin)))
            for skin in range(len(SKINS))
        ],
        "traits": [
            _value(child, trait) | {"options": _options(town, child, trait)}
            for trait in town.traits
        ],
    }


def _value(child: Child, trait: Trait) -> dict[str, Any]:
    value = child.value_of(trait)
    return {
        "trait": trait,
        "label": trait_name(trait),
        "place": f"children/{child.id}/traits/{trait.id}",
        "fields": {"child": child.id, "trait": trait.id},
        "value": "" if value is None else str(value),
        "is_yes": value is True,
    }


def _options(town: Town, child: Child, trait: Trait) -> list[Option]:
    doll, has = pictures.doll(town, child.id), child.value_of(trait)
    worn = {}
    if trait.look == "shirt" and len(town.children) <= len(trait.values):
        worn = {other.value_of(trait): other.id for other in town.children if other is not child}
    options = [
        Option(
            str(value),
            value_name(trait, value),
            pictures.value_picture(trait, value, doll),
            is_chosen=value == has,
            taken_by=child_name(town, worn[value]) if value in worn else "",
        )
        for value in trait.values
    ]
    if trait.kind == "choice" and not trait.look:
        options.append(Option("", value_name(trait, None), pictures.drawing(""), has is None))
    return options


def _traits(town: Town, trait: Trait | None, children: list[Child]) -> dict[str, Any]:
    page: dict[str, Any] = {
        "rows": [
            {"trait": each, "name": trait_name(each), "picture": pictures.trait_picture(each)}
            for each in town.traits
        ],
        "missing_looks": [(look, LOOK_NAMES[look]) for look in LOOKS if not town.trait_for(look)],
        "trait": trait,
    }
    if trait is None:
        return page
    return page | {
        "stickers": pictures.gallery(["stickers"], gettext("None")),
        "choices": [(str(value), value_name(trait, value)) for value in trait.values],
        "holders": [_row(town, child) | _value(child, trait) for child in children],
        "hint_count": sum(hint.trait == trait.id for hint in town.hints),
    }
