from itertools import combinations

import pytest
from django.template import Context, Template
from hypothesis import given, settings
from hypothesis import strategies as st
from shapely import LineString, Point, box, union_all

from games.town.content import Town
from games.town.looks import FEATURES
from games.town.roads import cut_path
from media import art
from media.town import layout as layouts
from media.town.layout import lay_out
from tests.media.town.towns import STARTER, drawn_town

TOWNS = {"starter": STARTER} | {f"{n} houses": drawn_town(n) for n in (3, 7, 12, 16)}
FORMS = ["wide", "tall"]


@pytest.fixture(params=[(name, form) for name in TOWNS for form in FORMS], ids=" ".join)
def mapped(request):
    name, form = request.param
    return TOWNS[name], lay_out(TOWNS[name], form)


def area(rect):
    return box(rect.x, rect.y, rect.x + rect.width, rect.y + rect.height)


def middle_of(plot):
    return Point(plot.x, plot.y - 52 * plot.scale)


def assert_taps_are_apart(layout):
    for things in (layout.houses, layout.crossroads):
        for one, other in combinations(things.values(), 2):
            assert area(one.tap).intersection(area(other.tap)).area == 0


def test_every_house_can_be_tapped_on_a_small_phone(mapped):
    _, layout = mapped
    assert_taps_are_apart(layout)
    # Browser bars leave the tall map 390 of its 470 px.
    shrunk = 390 / 470 if layout.form == "tall" else 1
    for plot in layout.houses.values():
        assert min(plot.tap.width, plot.tap.height) * shrunk >= 56
        assert area(plot.tap).contains(middle_of(plot))


def test_paths_join_their_ends_and_go_round_other_houses(mapped):
    town, layout = mapped
    places = layout.houses | layout.crossroads
    for path in town.paths:
        points = layout.paths[path.id].points
        assert points[0] == (places[path.start].x, places[path.start].y)
        assert points[-1] == (places[path.end].x, places[path.end].y)
        for plot in layout.houses.values():
            if plot.id not in (path.start, path.end):
                assert LineString(points).distance(middle_of(plot)) > 55 * plot.scale


def test_some_of_every_path_shows_between_the_houses(mapped):
    _, layout = mapped
    houses = union_all([middle_of(plot).buffer(66 * plot.scale) for plot in layout.houses.values()])
    for trail in layout.paths.values():
        assert LineString(trail.points).difference(houses).length > 40 * layout.scale, trail.id


def test_a_crossroad_turns_a_quarter_each_time_the_way_that_its_arrow_points(mapped):
    town, layout = mapped
    for table in layout.crossroads.values():
        if len(table.sides) == 3:
            blanks = [table.blank_side(cut_path(town, table.id, at)) for at in range(4)]
            turns = {(blanks[at] - blanks[at - 1]) % 360 for at in range(4)}
            assert turns == {90 if table.clockwise else 270}


def test_a_barrier_stands_on_its_own_path(mapped):
    _, layout = mapped
    for table in layout.crossroads.values():
        for path, spot in table.barriers.items():
            assert LineString(layout.paths[path].points).distance(Point(spot.x, spot.y)) < 1


def test_scenery_keeps_off_the_paths_and_houses(mapped):
    _, layout = mapped
    lines = [LineString(trail.points) for trail in layout.paths.values()]
    trees = [prop for prop in layout.scenery if prop.name.endswith(("tree", "pine"))]
    assert trees
    for tree in (Point(prop.x, prop.y) for prop in trees):
        assert min(line.distance(tree) for line in lines) > 12 * layout.scale
        assert all(middle_of(p).distance(tree) > 66 * p.scale for p in layout.houses.values())


def test_pieces_stand_on_the_map_each_in_a_place_of_its_own(mapped):
    _, layout = mapped
    for plot in layout.houses.values():
        spots = [*plot.children, *plot.pets]
        assert len({(spot.x, spot.y) for spot in spots}) == 10
        assert all(0 < spot.x < layout.width and spot.y < layout.height for spot in spots)
        assert len(plot.child_spots(16)) == 16


@pytest.mark.parametrize("form", FORMS)
def test_the_starter_has_large_houses_a_boat_afloat_and_no_paths_that_cross(form):
    layout = lay_out(STARTER, form)
    boot_width = art.drawing("houses/boot").box[2] * layout.houses["boot"].scale
    assert boot_width >= {"wide": 120, "tall": 70}[form]
    assert [plot.id for plot in layout.houses.values() if plot.floats] == ["boat"]
    assert [bridge.over_river for bridge in layout.bridges] == [True]
    for one, other in combinations(layout.paths.values(), 2):
        if not {one.start, one.end} & {other.start, other.end}:
            assert not LineString(one.points).intersects(LineString(other.points))


def test_unused_rows_and_columns_collapse():
    def town(step):
        cells = [{"x": number * step, "y": number // 2 * step} for number in range(3)]
        return Town(houses=[{"id": f"h{n}", "at": cell} for n, cell in enumerate(cells)])

    close, far = (lay_out(town(step), "wide").houses.values() for step in (1, 3))
    assert [plot.tap for plot in close] == [plot.tap for plot in far]


def test_a_small_edit_is_a_small_change_to_the_tall_map():
    data = STARTER.model_dump()
    data["paths"].append({"id": "new", "start": "teapot", "end": "wheels"})
    before, after = (lay_out(town, "tall").houses for town in (STARTER, Town(**data)))
    assert all(middle_of(before[id_]).distance(middle_of(after[id_])) < 35 for id_ in before)


def test_where_two_paths_must_cross_one_goes_over_a_footbridge():
    cells = {"a": (0, 1), "b": (2, 1), "c": (1, 0), "d": (1, 2)}
    cells |= {"e": (0, 0), "f": (2, 0), "g": (0, 2), "h": (2, 2)}
    town = Town(
        houses=[{"id": id_, "at": {"x": x, "y": y}} for id_, (x, y) in cells.items()],
        paths=[{"id": a + b, "start": a, "end": b} for a, b in ("ab", "cd")],
    )
    layout = lay_out(town, "wide")
    [planks] = layout.footbridges
    for trail in layout.paths.values():
        assert LineString(trail.points).distance(Point(planks.x, planks.y)) < 1


def test_the_same_town_gives_the_same_map_afresh():
    first = lay_out(TOWNS["7 houses"], "tall")
    layouts._lay_out.cache_clear()
    assert lay_out(TOWNS["7 houses"], "tall") == first


def test_an_edit_that_is_not_to_the_map_reuses_it():
    renamed = Town.model_validate(STARTER.model_dump() | {"title": "Room 4"})
    assert lay_out(renamed, "wide").paths is lay_out(STARTER, "wide").paths


def test_an_unknown_form_is_refused():
    with pytest.raises(ValueError, match="square"):
        lay_out(STARTER, "square")


_cells = st.fixed_dictionaries({"x": st.integers(0, 6), "y": st.integers(0, 3)})
_ends = st.sampled_from(["p0", "p1", "p2", "p3", "p4", "p5", "p6", "gone"])


def _parts(first, most, **fields):
    return st.lists(st.fixed_dictionaries(fields), max_size=most).map(
        lambda parts: [part | {"id": f"p{number}"} for number, part in enumerate(parts, first)]
    )


_drafts = st.builds(
    Town,
    houses=_parts(0, 5, at=_cells, feature=st.sampled_from(FEATURES)),
    crossroads=_parts(4, 3, at=_cells, clockwise=st.booleans()),
    paths=_parts(0, 14, start=_ends, end=_ends, bridge=st.booleans()),
    river=st.lists(_cells, max_size=5),
    clearing=st.none() | _cells,
)


@settings(max_examples=25)
@given(_drafts, st.sampled_from(FORMS))
def test_any_draft_is_drawn_whole(draft, form):
    layout = lay_out(draft, form)
    assert set(layout.houses) == set(draft.house)
    assert set(layout.crossroads) == set(draft.crossroad)
    assert_taps_are_apart(layout)
    page = Template("{% load town_map %}{% town_map draft form %}")
    drawn = page.render(Context({"draft": draft, "form": form}))
    assert drawn.count('class="house"') == len(draft.houses)
    assert "nan" not in drawn


@pytest.mark.parametrize("form", FORMS)
def test_a_full_town_heaped_on_one_cell_is_spread_out(form):
    at = {"x": 3, "y": 1}
    heap = Town(
        houses=[{"id": f"h{number}", "at": at} for number in range(16)],
        crossroads=[{"id": f"x{number}", "at": at} for number in range(11)],
        paths=[{"id": f"p{n}", "start": f"h{n % 16}", "end": f"x{n % 11}"} for n in range(55)],
        river=[at] * 28,
        clearing=at,
    )
    layout = lay_out(heap, form)
    assert len(layout.paths) == 55
    for one, other in combinations(layout.houses.values(), 2):
        assert middle_of(one).distance(middle_of(other)) > 100 * layout.scale
