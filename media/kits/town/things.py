"""The pets, keys, toys, toolbox and dice."""

from typing import Any

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from games.players import PETS
from games.town.content import Town
from media import art, svg
from media.kits.press import Press
from media.kits.scenes.pictures import Picture
from media.templatetags.art import use
from media.templatetags.town_art import key

#: In the order of a die's net, on which the first and the last face are opposite.
_FACES = ("one-crossroad", "1", "2", "4", "3", "all-crossroads")
#: As many steps on average as the other die gives.
_NUMBERS = ("2", "1", "2", "4", "3", "3")
#: The flat middle of a die's drawing.
_FACE = (-24.5, -27.5, 49, 49)
_FACE_MM = 21


def pets(press: Press) -> list[dict[str, Any]]:
    return [
        {
            "picture": _fitted(press, f"pets/{pet}", 25),
            "name": capfirst(art.label(f"pets/{pet}")),
            "colour": "#D93B30",
        }
        for pet in PETS
    ]


def keys(town: Town, press: Press) -> list[dict[str, Any]]:
    return [
        {
            "picture": press.scene(key(house, x=0), (-27, -27, 55, 90), 19.5),
            "name": house.name,
            "colour": "#62C3EE",
        }
        for house in town.houses
        if house.id != town.hall
    ]


def toys(town: Town, press: Press) -> list[dict[str, Any]]:
    return [
        {
            "picture": _fitted(press, f"toys/{toy.picture}", 26),
            "name": toy.name,
            "colour": "#F58B2E",
        }
        for toy in town.toys
    ]


def toolbox(press: Press) -> Picture:
    return press.scene(svg.render("town/kit/_toolbox"), (-86, -139, 173, 146), 180)


def dice(town: Town, press: Press) -> list[dict[str, Any]]:
    def die(title: str, faces: tuple[str, ...]) -> dict[str, Any]:
        drawn = [press.scene(use(f"things/die-{face}"), _FACE, _FACE_MM) for face in faces]
        return {"title": title, "faces": drawn}

    if not town.crossroads:
        return [die(_("The die"), _NUMBERS)]
    return [die(_("The die"), _FACES), die(_("For little ones: numbers only"), _NUMBERS)]


def _fitted(press: Press, name: str, mm: float) -> Picture:
    """A drawing whose longer side has this length."""
    left, top, width, height = art.drawing(name).box
    box = (left - 2, top - 2, width + 4, height + 4)
    return press.scene(use(name), box, mm * min(1, box[2] / box[3]))
