"""A hint about a hair style says nothing about the hair's colour."""

from authoring.starters import read_starter
from media.town.dolls import HAIR_COLOURS
from media.town.hint_pictures import picture_of


def test_a_hair_style_is_an_outline_in_no_colour_of_hair():
    town = read_starter("town")
    styles = [h for h in town.hints if h.trait and town.trait[h.trait].look == "hair_style"]
    assert styles
    for hint in styles:
        for thing in picture_of(town, hint).things:
            colours = {colour for _, colour, _, _ in thing.head_layers}
            assert len(colours) == 2
            assert not colours & set(HAIR_COLOURS.values())
