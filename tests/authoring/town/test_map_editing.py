"""The starter's squares, with the river at ~, the clearing at F and crossroads by number:

teapot  1     stilts  rocket  ~     toadstool  F
wheels  2     hall    3       ~     .          .
.       boot  cake    4       boat  5          snail
.       .     .       .       .     .          .
"""

import json
from itertools import combinations
from random import Random

import pytest
from shapely import LineString

from authoring.plugin import CannotEdit, Draft
from authoring.town.operations import OPERATIONS
from authoring.town.pages.map_editor import map_editor
from authoring.town.straights import SQUARES, cell_at
from authoring.town.survey import survey
from games.packs.changes import apply
from games.town.checks.houses import check_houses
from games.town.content import Town
from media.town.layout import lay_out
from tests.authoring.town.editing import codes, edit, load, starter

pytestmark = pytest.mark.on_one("It is about what is in a draft, not about how that is stored.")

_MAP = {"houses", "hall", "crossroads", "paths", "river", "clearing"}
BARE = Town.model_validate(starter().model_dump(include=_MAP))


def joined(town, place):
    return set(survey(town).neighbours(place))


def squares(cells):
    return [(cell.x, cell.y) for cell in cells]


def bridge(town):
    return [{path.start, path.end} for path in town.paths if path.bridge]


def done(town, job):
    data = town.model_dump(mode="json")
    return Town.model_validate(apply(data, OPERATIONS[job["do"]](Draft(town, data), job).changes))


def crossed(town):
    at = {place.id: (place.at.x, place.at.y) for place in (*town.houses, *town.crossroads)}
    lines = [LineString([at[path.start], at[path.end]]) for path in town.paths]
    return any(a.crosses(b) or a.intersection(b).length for a, b in combinations(lines, 2))


def test_a_house_takes_its_paths_along(town_tab):
    after, notice = edit(town_tab, "move_place", place="boot", x=1, y=3)

    assert after.paths == starter().paths
    assert (
        notice
        == "“the boot” is in column 2, row 4. Paths lead to the house on wheels and the cake."
    )


def test_paths_that_would_cross_after_a_move_are_laid_again(town_tab):
    after, notice = edit(town_tab, "move_place", place="teapot", x=6, y=3)

    assert "snail" in joined(after, "teapot")
    assert "gone" in notice
    assert not crossed(after)
    assert codes(after) == []


def test_a_house_that_is_built_on_a_path_becomes_a_stop_on_it(town_tab):
    after, _ = edit(town_tab, "add_house", x=5, y=1)

    assert joined(after, after.houses[-1].id) == {"toadstool", "x5"}
    assert "x5" not in joined(after, "toadstool")


def test_a_crossroad_is_made_to_turn_the_other_way_and_back():
    job = {"do": "turn_crossroad", "crossroad": "x1"}
    after = done(BARE, job)

    assert (BARE.crossroad["x1"].clockwise, after.crossroad["x1"].clockwise) == (True, False)
    assert done(after, job).model_dump() == BARE.model_dump()


def test_a_house_that_is_put_on_another_changes_places_with_it(town_tab):
    after, _ = edit(town_tab, "move_place", place="boot", x=6, y=2)

    assert squares([after.house["boot"].at, after.house["snail"].at]) == [(6, 2), (1, 2)]
    assert (joined(after, "boot"), joined(after, "snail")) == ({"x5"}, {"wheels", "cake"})


@pytest.mark.parametrize(
    ("operation", "fields", "words"),
    [
        ("move_place", {"place": "boot", "x": 1, "y": 1}, "“crossroad 2” stands there"),
        ("move_place", {"place": "x1", "x": 2, "y": 1}, "“the town hall” stands there"),
        ("move_place", {"place": "boot", "x": 4, "y": 1}, "the river runs there"),
        ("add_house", {"x": 6, "y": 0}, "the forest clearing is there"),
        ("add_house", {"x": 7, "y": 0}, "off the map"),
        ("add_crossroad", {"x": 6, "y": 3}, "needs three paths"),
        ("place_clearing", {"x": 5, "y": 1}, "the path from crossroad 5 to the toadstool runs"),
        ("add_path", {"start": "teapot", "end": "hall"}, "is in the way"),
        (
            "add_path",
            {"start": "rocket", "end": "snail"},
            "from crossroad 5 to the toadstool is in",
        ),
        ("add_path", {"start": "x1", "end": "hall"}, "has its three paths"),
        ("add_path", {"start": "boot", "end": "cake"}, "already"),
        ("add_path", {"start": "boot", "end": ""}, "has to end at"),
        ("set_bridge", {"path": "x5-snail", "bridge": "yes"}, "no pet could get to the snail"),
        ("place_bridge", {"x": 4, "y": 1}, "No two houses face each other"),
        ("place_bridge", {"x": 0, "y": 3}, "on the river or on a path"),
        ("draw_river", {"from_x": 4, "from_y": 0, "x": 0, "y": 3}, "finds no way"),
    ],
)
def test_what_cannot_be_is_refused_in_words(operation, fields, words):
    with pytest.raises(CannotEdit, match=words):
        done(BARE, {"do": operation} | {name: str(value) for name, value in fields.items()})


def test_a_second_path_over_the_river_gets_a_footbridge_and_can_take_the_bridge(town_tab):
    load(town_tab, done(starter(), {"do": "add_house", "x": "5", "y": "1"}))
    town_tab.do("delete_path", path="x3-rocket")
    new = town_tab.draft["houses"][-1]["id"]

    after, notice = edit(town_tab, "add_path", start="x3", end=new)

    assert "A footbridge" in notice
    for form in ("wide", "tall"):
        planks = lay_out(after, form).footbridges
        assert [(each.path, each.over_river) for each in planks] == [(after.paths[-1].id, True)]

    after, _ = edit(town_tab, "place_bridge", x=4, y=1)
    assert bridge(after) == [{"x3", new}]
    assert "toadstool" not in joined(after, "rocket")


def test_the_first_path_over_the_river_becomes_the_bridge(town_tab):
    town_tab.do("delete_path", path="rocket-toadstool")

    after, notice = edit(town_tab, "add_path", start="toadstool", end="rocket")

    assert bridge(after) == [{"rocket", "toadstool"}]
    assert notice.endswith("The bridge is between the toadstool and the rocket.")


def test_the_river_is_drawn_round_the_houses_pulled_and_deleted(town_tab):
    after, _ = edit(town_tab, "draw_river", from_x=0, from_y=2, x=2, y=3)
    assert squares(after.river) == [(0, 2), (0, 3), (1, 3), (2, 3)]

    after, _ = edit(town_tab, "move_river", from_x=2, from_y=3, x=2, y=2)
    assert squares(after.river)[-2:] == [(2, 3), (2, 2)]
    assert lay_out(after, "wide").houses["cake"].floats

    after, _ = edit(town_tab, "delete_river")
    assert (after.river, codes(after)) == ([], [])


def test_the_clearing_is_moved_and_deleted(town_tab):
    assert squares([edit(town_tab, "place_clearing", x=0, y=3)[0].clearing]) == [(0, 3)]
    assert edit(town_tab, "delete_clearing")[0].clearing is None


@pytest.mark.parametrize("has_crossroads", [True, False])
def test_a_house_is_squeezed_into_a_full_map_and_joined_up(has_crossroads):
    town = BARE
    while town.crossroads and not has_crossroads:
        town = done(town, {"do": "delete_crossroad", "crossroad": town.crossroads[0].id})
    flood = [*map(cell_at, survey(town).free), *town.river]
    town = Town.model_validate(town.model_dump() | {"river": flood})
    assert set(SQUARES) <= {*survey(town).solid, *survey(town).river}

    after = done(town, {"do": "add_house"})

    assert len(survey(after).reached()) == 11
    assert list(check_houses(after)) == []


def marked_jobs(town):
    """For each kind of edit, all that the page marks as possible."""
    page, jobs = map_editor(town), {}

    def offer(job, goes, **more):
        for x, _, y in (key.partition(",") for key in goes.split() if "," in key):
            fields = json.loads(job) | more | {"x": x, "y": y}
            jobs.setdefault(fields["do"], []).append(fields)

    places = {square.key: square.place for square in page["squares"]}
    for tool in page["tools"]:
        if not tool.then:
            offer(tool.job, tool.goes)
    for square in page["squares"]:
        start = dict(zip(("from_x", "from_y"), square.key.split(","), strict=True))
        offer(square.move, square.goes, **start)
        if not square.place:
            offer('{"do": "draw_river"}', square.joins, **start)
            continue
        offer(square.remove, "0,0" if len(town.houses) > 5 else "")
        for key in square.joins.split():
            offer('{"do": "add_path"}', key, start=square.place, end=places[key])
    return jobs


@pytest.mark.parametrize("seed", range(2))
def test_whatever_the_page_marks_can_be_done_and_leaves_a_sound_map(seed):
    chance, town = Random(seed), BARE
    for _ in range(10):
        jobs = marked_jobs(town)
        for kind in jobs:
            job = chance.choice(jobs[kind])
            try:
                after = done(town, job)
            except CannotEdit as refused:
                pytest.fail(f"{job}: {refused}")
            assert list(check_houses(after)) == [], job
            assert not crossed(after), job
        town = done(town, chance.choice(jobs[chance.choice(sorted(jobs))]))
