"""Houses of the editor's own."""

import math

import pytest
from django.template.loader import render_to_string
from shapely import Polygon, box

from games.geometry.outline import Outline
from games.geometry.shapes import SHAPES
from games.town.content import House, Town
from games.town.looks import FEATURES
from media.addresses import pictures_under
from media.templatetags import town_art, town_map
from media.town.dolls import Doll
from media.town.houses import building_of
from media.town.layout import lay_out

PHOTO = "a" * 64 + ".jpg"
STICK = Outline(outer=[(0, 0), (900, 0), (900, 9), (0, 9)])
SQUARE = Outline(outer=[(0, 0), (9, 0), (9, 9), (0, 9)])


def house(**look):
    return House(id="mine", feature="boot", at={"x": 1, "y": 1}, **look)


def outline_of(shape):
    outer, *holes = ([(x * 60 * shape.aspect, y * 60) for x, y in ring] for ring in shape.rings)
    return Outline(outer=outer, holes=holes)


def wall_of(building):
    rings = [list(map(int, ring.strip("M").split())) for ring in building.shape.split("Z")[:-1]]
    outer, *holes = (list(zip(ring[::2], ring[1::2], strict=True)) for ring in rings)
    return Polygon(outer, holes).buffer(1.5)


def test_the_gallery_has_twenty_features_besides_the_town_hall():
    assert len(set(FEATURES) - {"hall"}) >= 20


@pytest.mark.parametrize("outline", [*map(outline_of, SHAPES.values()), STICK])
def test_any_outline_is_as_large_as_a_house_and_has_a_way_in(outline):
    building = building_of(house(outline=outline))
    wall, (x, y) = wall_of(building), building.door
    left, top, width, height = building.box
    assert box(left, top, left + width, top + height).covers(wall)
    assert 100 < max(width, height) < 160
    if building.has_porch:
        assert wall.intersects(box(x - 24, -49, x + 24, -40))
    else:
        assert wall.covers(box(x - 12, y - 36, x + 12, y))
    assert all(wall.covers(box(a - 7, b - 7, a + 7, b + 7)) for a, b in building.windows)


def test_an_outline_of_500_points_is_drawn_in_few_bytes():
    turns = [step * math.tau / 500 for step in range(500)]
    wavy = [(50 + 3 * math.sin(9 * turn), turn) for turn in turns]
    outline = Outline(outer=[(r * math.cos(turn), r * math.sin(turn)) for r, turn in wavy])
    assert len(building_of(house(outline=outline)).shape) < 700


def test_an_outline_that_encloses_nothing_gives_way_to_the_feature():
    flat = Outline(outer=[(0, 0), (5, 0), (9, 0)])
    assert building_of(house(outline=flat)).drawing == "houses/boot"


@pytest.mark.parametrize(
    ("look", "sign"),
    [({"outline": SQUARE}, 'paint-order="stroke"'), ({"outline": SQUARE, "photo": PHOTO}, PHOTO)],
)
def test_her_own_look_shows_on_map_key_door_and_cover(look, sign):
    mine = house(**look)
    town = Town(houses=[mine])
    with pictures_under("/here/"):
        pictures = [
            town_map.house(lay_out(town, "wide").houses["mine"]),
            town_art.key(mine),
            town_art.at_home(Doll(), mine),
            render_to_string("media/town/_cover.html", {"content": town}),
        ]
    for picture in pictures:
        assert sign in picture
        assert "#boot" not in picture


def test_a_cover_shows_the_packs_own_cast_under_its_own_address():
    children = [{"id": f"c{n}", "name": str(n), "photo": PHOTO} for n in range(1, 11)]
    page = {"content": Town(children=children, cards="word"), "pictures_at": "/p/ours/"}
    cover = render_to_string("media/town/_cover.html", page)
    assert all(f">{number}</text>" in cover for number in (1, 4, 7, 10))
    assert cover.count(f'href="/p/ours/{PHOTO}"') == 4
