"""`{% house_look content house as look %}`: what the form for a house's look needs."""

from typing import Any

from django import template

from authoring.pad.page import pad_for
from authoring.town import pictures
from authoring.town.names import place_name
from authoring.town.stock_names import stock_name
from games.town.content import House, Town
from games.town.looks import FEATURES, WALL_COLOURS
from media import art
from media.templatetags import town_art
from media.town.houses import wall_colour
from media.town.look_words import value_word

register = template.Library()


@register.simple_tag
def house_look(town: Town, house: House) -> dict[str, Any]:
    way = "photo" if house.photo else "outline" if house.outline else "feature"
    taken = {
        other.feature: place_name(town, other.id)
        for other in town.houses
        if other.id != house.id and not (other.photo or other.outline)
    }
    return {
        "way": way,
        "fields": {"house": house.id},
        "features": [
            pictures.Option(
                feature,
                art.label(f"houses/{feature}"),
                pictures.drawing(f"houses/{feature}"),
                is_chosen=way == "feature" and feature == house.feature,
                taken_by=taken.get(feature, ""),
            )
            for feature in FEATURES
        ],
        "colours": _colours(house) if way != "feature" else [],
        "pad": pad_for(f"houses/{house.id}", house.outline),
        "is_misnamed": way != "feature" and house.name == stock_name(town, house.feature),
    }


def _colours(house: House) -> list[pictures.Option]:
    return [
        pictures.Option(
            colour,
            value_word("coat", colour),
            town_art.house_art(house.model_copy(update={"colour": colour})),
            is_chosen=colour == wall_colour(house),
        )
        for colour in WALL_COLOURS
    ]
