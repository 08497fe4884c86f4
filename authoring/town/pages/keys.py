"""The page of who holds what and who lives where."""

from dataclasses import replace
from typing import Any

from django.http import QueryDict
from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from authoring.town import pictures
from authoring.town.names import child_name, place_name, toy_name
from authoring.town.pages.folding import fold
from authoring.town.pictures import Option
from games.town import cast
from games.town.content import Child, House, Town, Toy
from games.town.looks import TOY_PICTURES
from media import art
from media.templatetags import town_art
from media.town.layout import lay_out

#: The preview is half the size of the game’s map, where a sign’s face would be lost.
_SIGN_GROWTH = 1.6
_SPELLS = (
    ("fly", _("Fly to another child")),
    ("bridge", _("Open the bridge")),
    ("crossroads", _("Open all crossroads")),
    ("clock", _("Turn the clock back")),
    ("ward", _("Keep the goblin away")),
)


def keyed_houses(town: Town) -> list[House]:
    return [house for house in town.houses if house.id != town.hall]


def keys_page(town: Town, query: QueryDict) -> dict[str, Any]:
    if query.get("view") == "homes":
        return _homes(town, query)
    toy = town.toy.get(query.get("item", ""))
    key_label, toy_label = gettext("Who holds the key to %(name)s"), gettext("Who holds %(name)s")
    return _hands(town) | {
        "toy_fields": {"toy": toy.id} if toy else {},
        "keys": [
            {"house": house} | _thing(town, place_name(town, house.id), key_label, house.key_holder)
            for house in keyed_houses(town)
        ],
        "toys": [
            {"toy": each} | _thing(town, toy_name(each), toy_label, each.holder)
            for each in town.toys
        ],
        "toy_pictures": _toy_pictures(toy) if toy else [],
        "stars": [{"star": star, "holders": _children(town, star.holder)} for star in town.stars],
        "spells": _SPELLS,
    }


def _thing(town: Town, name: str, label: str, holder: str | None) -> dict[str, Any]:
    return {
        "name": name,
        "label": label % {"name": name},
        "face": pictures.face(town, holder),
        "holders": _children(town, holder),
    }


def _children(town: Town, pinned: str | None, but: str | None = None) -> list[tuple[str, str]]:
    """All but the host. One who is pinned is listed even if that is a fault, to be seen."""
    offered = [child for child in town.child if child not in (town.host, but)]
    extra = [pinned] if pinned and pinned not in offered else []
    return [(child, child_name(town, child)) for child in (*offered, *extra)]


def _toy_pictures(toy: Toy) -> list[Option]:
    return [
        Option(
            name, art.label(f"toys/{name}"), pictures.drawing(f"toys/{name}"), name == toy.picture
        )
        for name in TOY_PICTURES
    ]


def _hands(town: Town) -> dict[str, Any]:
    things = [
        *((house.key_holder, town_art.key(house.feature)) for house in keyed_houses(town)),
        *((toy.holder, pictures.drawing(f"toys/{toy.picture}")) for toy in town.toys),
        *((star.holder, pictures.drawing("things/star")) for star in town.stars),
    ]
    hands: dict[str, list[SafeString]] = {}
    for holder, picture in things:
        hands.setdefault(holder if holder in town.child else "", []).append(picture)
    return {
        "dealt": hands.pop("", []),
        "hands": [
            {"name": child_name(town, child), "doll": pictures.doll(town, child), "things": held}
            for child, held in hands.items()
        ],
    }


def _homes(town: Town, query: QueryDict) -> dict[str, Any]:
    listing = fold(town.children, query, 16)
    residents = {child.home: child.id for child in town.children} | {town.hall: town.host}
    layout = lay_out(town, "wide")
    waiting = (pictures.doll(town, child) for child in cast.forest_children(town))
    return {
        "fold": listing,
        "rows": [_home(town, child) for child in listing.rows],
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


def _home(town: Town, child: Child) -> dict[str, Any]:
    homes = [house.id for house in keyed_houses(town)]
    extra = [child.home] if child.home and child.home not in homes else []
    is_in_forest = child.in_forest or bool(child.friend)
    return {
        "id": child.id,
        "name": child_name(town, child.id),
        "label": gettext("Where %(child)s lives") % {"child": child_name(town, child.id)},
        "face": pictures.face(town, child.id),
        "stays_in_hall": child.id == town.host and not (child.home or is_in_forest),
        "homes": [(house, place_name(town, house)) for house in (*homes, *extra)],
        "in_forest": is_in_forest,
        "friends": _children(town, child.friend, but=child.id) if is_in_forest else [],
    }
