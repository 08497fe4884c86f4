"""The printed children: a figure to stand up, a large card and a small card for each."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from games.town.content import Town
from media import svg
from media.kits.press import Press
from media.kits.scenes.pictures import Picture
from media.templatetags import town_art
from media.town import badges, words
from media.town.colours import PAINTS, Paint
from media.town.dolls import Doll, doll_of
from media.town.thing_words import COLOUR_WORDS

_DOLL, _CARD = (-38, -106, 76, 112), (-31, -43, 63, 89)
_CARD_MM = 43
#: In millimetres. Smaller type on a card can't be read.
_SMALLEST_TYPE = 1.5


def figures(town: Town, press: Press, shirts: Mapping[str, str]) -> list[dict[str, Any]]:
    return [
        {
            "picture": press.scene(town_art.doll(doll, x=0), _DOLL, 22),
            "name": _name(doll),
            "colour": doll.wash,
        }
        for doll in _dolls(town, shirts).values()
    ]


def small_cards(town: Town, press: Press, shirts: Mapping[str, str]) -> list[dict[str, Any]]:
    """A pinned host never moves in anywhere."""
    return [
        {
            "picture": press.scene(
                svg.render("town/kit/_small_card", doll=doll), (-38, -48, 76, 94), 19
            ),
            "name": _name(doll),
            "colour": doll.wash,
        }
        for child, doll in _dolls(town, shirts).items()
        if child != town.host
    ]


def large_cards(town: Town, press: Press, shirts: Mapping[str, str]) -> dict[str, Any]:
    """If a card can't show all that hints may ask about, a list says it in words."""
    dolls = _dolls(town, shirts)
    cards = [_large_card(town, press, child, doll) for child, doll in dolls.items()]
    pairs = list(zip(dolls.items(), cards, strict=True))
    needs_list = any(_hides_something(doll, card["front"]) for (_, doll), card in pairs)
    listed = [
        {"name": doll.name, "shirt": card["shirt"], "text": words.looks(town, child)}
        for (child, doll), card in pairs
    ]
    return {
        "cards": cards,
        "listed": listed if needs_list else [],
        "colours": _colours(press, dolls.values()) if press.choices.saves_ink else [],
    }


def _colours(press: Press, dolls: Iterable[Doll]) -> list[dict[str, Any]]:
    """In lines only a shape tells of a colour, so each shape is shown once with its colour."""
    names = {paint.fill: str(COLOUR_WORDS[colour][0]) for colour, paint in PAINTS.items()}
    paints = {
        paint.shape: paint for doll in dolls for paint in _paints(doll) if paint and paint.shape
    }
    return [
        {"picture": press.art(shape), "fill": paint.fill, "name": names[paint.fill]}
        for shape, paint in paints.items()
    ]


def _paints(doll: Doll) -> list[Paint | None]:
    worn = (garment.paint for garment in doll.garments)
    return [doll.cloth, *worn, *(badge.paint for badge in doll.badges)]


def _large_card(town: Town, press: Press, child: str, doll: Doll) -> dict[str, Any]:
    # Every other colour has a shape that stands for it. Hair has none, so it keeps its colour.
    hair, note = town.trait_for("hair_colour"), ""
    if hair and hair.on_cards and press.choices.saves_ink:
        value = words.value_name(hair, town.child[child].value_of(hair))
        trait = capfirst(words.trait_name(hair))
        note = _("%(trait)s: %(value)s.") % {"trait": trait, "value": value}
    front, back = town_art.card(doll, x=0), svg.render("town/kit/_card_back", doll=doll)
    return {
        "front": press.scene(front, _CARD, _CARD_MM, hair=doll.hair_fill if note else ""),
        "back": press.scene(back, _CARD, _CARD_MM),
        "name": _name(doll),
        "shirt": _shirt(press, doll),
        "note": note,
    }


def _shirt(press: Press, doll: Doll) -> str | None:
    if not doll.shirt:
        return None
    return press.art(doll.cloth.shape if press.choices.saves_ink else f"shirts/{doll.shirt}")


def _hides_something(doll: Doll, front: Picture) -> bool:
    pinned = {each.shows for each in badges.arrange(doll).badges}
    return any(not (badge.is_empty or badge in pinned) for badge in doll.badges) or any(
        line["text"].endswith("…") or line["size"] * _CARD_MM < _SMALLEST_TYPE
        for line in front["words"]
    )


def _name(doll: Doll) -> str:
    """Nothing, where the picture is the name."""
    return "" if doll.word == doll.name.strip() else doll.name


def _dolls(town: Town, shirts: Mapping[str, str]) -> dict[str, Doll]:
    return {child: doll_of(town, child, shirt) for child, shirt in shirts.items()}
