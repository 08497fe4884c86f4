from itertools import combinations

import pytest
from shapely import LineString, Point, union_all

from authoring.plugin import CannotEdit
from authoring.town.operations.houses import lay_out_town
from authoring.town.planning import lay_out
from authoring.town.rewriting import Rewrite
from authoring.town.survey import survey
from games.town.content import Town
from media.town import layout
from tests.authoring.town.editing import codes, edit, load, starter

pytestmark = pytest.mark.on_one("It is about what is in a draft, not about how that is stored.")

STARTER = starter()


def laid_out(town, houses, variant=0):
    rewrite = Rewrite(town)
    lay_out(rewrite, houses, variant)
    return rewrite.now()


def crossings(drawn):
    """Pairs of paths that meet anywhere but in the yard, or on the turntable, that they share."""
    places = drawn.houses | drawn.crossroads
    for one, other in combinations(drawn.paths.values(), 2):
        shared = [places[end] for end in {one.start, one.end} & {other.start, other.end}]
        yards = union_all([Point(at.x, at.y).buffer(61 * at.scale) for at in shared])
        meeting = LineString(one.points).intersection(LineString(other.points))
        if not (meeting.is_empty or yards.covers(meeting)):
            yield one.id, other.id


@pytest.mark.parametrize("houses", range(3, 17))
def test_a_town_of_any_size_is_well_joined_and_no_paths_cross_on_either_map(houses):
    town = laid_out(STARTER, houses, variant=houses)

    assert len(town.houses) == houses
    assert codes(town) == []
    assert town.crossroads
    assert town.clearing
    assert len([path for path in town.paths if not path.bridge]) >= houses + len(town.crossroads)
    for form in ("wide", "tall"):
        drawn = layout.lay_out(town, form)
        assert list(crossings(drawn)) == []
        assert drawn.footbridges == []
        assert [bridge.over_river for bridge in drawn.bridges] == [True] * (houses >= 5)
        for plot in drawn.houses.values():
            assert min(plot.tap.width, plot.tap.height) * 390 / 470 >= 56
            middle = Point(plot.x, plot.y - 52 * plot.scale)
            for trail in drawn.paths.values():
                if plot.id not in (trail.start, trail.end):
                    assert LineString(trail.points).distance(middle) > 50 * plot.scale


def test_a_town_with_no_houses_gets_three_and_a_hall():
    town = laid_out(Town(), None)

    assert town.house[town.hall].feature == "hall"
    assert len(survey(town).reached()) == 3


def test_each_press_gives_another_map_and_the_houses_keep_their_names_and_pins(town_tab):
    before = starter({"houses/boot/key_holder": "bo", "houses/boot/name": "Gran’s"})
    load(town_tab, before)

    towns = [before, *(edit(town_tab, "lay_out_town", houses=10)[0] for _ in range(2))]

    assert len({tuple(house.at for house in town.houses) for town in towns}) == 3
    kept = [[house.model_dump(exclude={"at"}) for house in town.houses] for town in towns]
    assert kept[0] == kept[1] == kept[2]


def test_a_smaller_town_keeps_the_pinned_houses_and_says_which_went(town_tab):
    pins = {f"children/{c}/home": h for c, h in (("bo", "cake"), ("dev", "boat"), ("esi", "snail"))}
    load(town_tab, starter(pins))

    after, notice = edit(town_tab, "lay_out_town", houses=3)

    assert list(after.house) == ["hall", "cake", "boat"]
    assert notice.startswith("Here is a new map with 3 houses. Deleted: the teapot, the house on")
    assert notice.endswith("the boot and the snail. Now left to chance: Esi’s home.")


@pytest.mark.parametrize("houses", ["2", "17", "-4", "ten", "9" * 5000], ids=lambda n: n[:4])
def test_a_number_past_the_limits_is_refused(houses):
    with pytest.raises(CannotEdit, match="A town has 3 to 16 houses"):
        lay_out_town(Rewrite(STARTER), {"houses": houses})
