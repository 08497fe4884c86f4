"""The die, the crossroads, the walk, and a child who comes along (T5 to T8)."""

from collections import Counter

import pytest

from games.town import moves
from games.town.roads import cut_path
from tests.games.town.table import Table
from tests.games.town.towns import STARTER, edited, sound, street

NEXT_DOOR = {"hall", "wheels", "teapot", "stilts", "rocket", "cake", "boat"}


def test_t05_the_die_has_six_even_faces():
    table = Table()
    faces = Counter(table.after(moves.Roll(), draws).board.faces[0] for draws in range(1200))
    assert set(faces) == {1, 2, 3, 4, "one", "all"}
    assert all(160 < times < 240 for times in faces.values())


def test_t05_on_one_crossroad_the_player_turns_one_and_rolls_again():
    table = Table().roll("one")
    assert table.sight.lit_crossroads == list(STARTER.crossroad)
    for move in (moves.Go("hall"), moves.Pass(), moves.Cross("hall")):
        assert table.refusal(move).code == "not_now"
    table.play(moves.Cross("x3"), until=lambda state: state.board.faces == ["one", "one"])
    table.play(moves.Cross("x3"), until=lambda state: state.board.faces == ["one", "one", 2])
    assert table.sight.crossroads == {"x1": 0, "x2": 0, "x3": 2, "x4": 0, "x5": 0}
    assert (table.sight.phase, table.sight.roll, table.sight.up) == ("walk", 2, 0)


def test_t05_on_all_crossroads_each_turns_and_the_die_rolls_on_until_a_number_comes():
    table = Table()
    table.board.crossroads["x2"] = 3
    table.roll("all", "all", 3)
    assert table.sight.crossroads == {"x1": 2, "x2": 1, "x3": 2, "x4": 2, "x5": 2}
    assert (table.sight.phase, table.sight.roll) == ("walk", 3)


@pytest.mark.parametrize("crossroad", STARTER.crossroad)
def test_t06_a_crossroad_joins_all_three_paths_or_cuts_off_each_in_turn(crossroad):
    paths = [path.id for path in STARTER.paths if crossroad in (path.start, path.end)]
    cut = [cut_path(STARTER, crossroad, position) for position in range(4)]
    assert cut[0] is None
    assert sorted(cut[1:]) == sorted(paths)


def test_t06_a_crossroad_turns_in_its_own_direction():
    """x1 has the teapot to the west, the stilts to the east and x2 to the south."""
    clockwise = ["stilts-x1", "x1-x2", "teapot-x1"]
    other_way = edited({"crossroads/x1/clockwise": False})
    assert [cut_path(STARTER, "x1", position) for position in (1, 2, 3)] == clockwise
    assert [cut_path(other_way, "x1", position) for position in (3, 2, 1)] == clockwise


@pytest.mark.parametrize("roll", [1, 2, 3, 4])
def test_t07_the_number_is_the_most_steps_and_none_is_fine(roll):
    table = Table(street(6, 3)).roll(roll)
    assert set(table.sight.lit_houses) == {f"h{n}" for n in range(roll + 1)}
    assert table.refusal(moves.Go(f"h{roll + 1}")).code == "too_far"
    for house in table.sight.lit_houses:
        assert table.after(moves.Go(house)).board.pets == [house, "h0"]


def test_t07_a_house_is_a_step_and_a_crossroad_is_not():
    table = Table().roll(1)
    assert set(table.sight.lit_houses) == NEXT_DOOR
    assert table.refusal(moves.Go("x2")).code == "too_far"


def test_t07_a_cut_path_is_shut_and_the_other_two_stay_joined():
    table = Table()
    table.board.crossroads["x1"] = 3
    assert set(table.roll(1).sight.lit_houses) == NEXT_DOOR - {"teapot"}


@pytest.mark.parametrize("is_open", [False, True])
def test_t07_the_bridge_is_a_path_only_while_it_is_open(is_open):
    table = Table()
    table.board.pets[0], table.radio.bridge_open = "rocket", is_open
    assert ("toadstool" in table.roll(1).sight.lit_houses) == is_open


def test_t07_any_number_of_pets_and_children_can_share_a_house():
    table = Table(street(4, 4)).stand(c1="h1", c2="h2", c3="h2")
    table.roll(2).play(moves.Go("h2")).play(moves.Pass())
    table.roll(2).play(moves.Take("c1")).play(moves.Go("h2"))
    assert table.sight.pets == ["h2", "h2"]
    assert table.sight.standing == {"c0": "h0", "c1": "h2", "c2": "h2", "c3": "h2"}


def on_the_street(second_child=False, **options):
    town = sound({"rules/second_child": second_child}, street(8, 5))
    return Table(town, **options).stand(c1="h0", c2="h1", c3="h2", c4="h6")


@pytest.mark.parametrize("child", ["c1", "c2"])
def test_t08_a_child_comes_from_the_first_house_or_one_that_is_passed(child):
    table = on_the_street().roll(3).play(moves.Take(child)).play(moves.Go("h3"))
    assert table.sight.standing[child] == table.sight.here == "h3"
    assert table.sight.picked == child


def test_t08_the_way_to_fetch_a_child_counts_as_steps():
    table = on_the_street().roll(3)
    assert table.sight.companions == ["c1", "c2", "c3"]
    assert table.refusal(moves.Take("c4")).code == "cannot_come"
    assert set(table.play(moves.Take("c3")).sight.lit_houses) == {"h1", "h2", "h3"}
    assert table.refusal(moves.Go("h0")).code == "too_far"
    assert table.play(moves.Go("h1")).sight.route == ["h0", "h1", "h2", "h1"]


def test_t08_only_one_child_comes_and_a_second_tap_lets_go():
    table = on_the_street().roll(4).play(moves.Take("c1")).play(moves.Take("c2"))
    assert table.sight.taking == "c2"
    assert table.after(moves.Take("c2")).board.taking is None
    table.play(moves.Go("h4"))
    assert (table.sight.standing["c1"], table.sight.standing["c2"]) == ("h0", "h4")
    assert table.refusal(moves.Take("c3")).code == "cannot_come"


def test_t08_the_child_is_left_in_any_house_on_its_way():
    table = on_the_street().roll(4).play(moves.Take("c2"))
    assert table.refusal(moves.Go("h4", leave_at="h0")).code == "too_far"
    assert table.after(moves.Go("h4", leave_at="h3")).board.children["c2"] == "h3"
    table.play(moves.Go("h4"))
    assert table.sight.stops == ["h1", "h2", "h3"]
    for house in ("h0", "h5"):
        assert table.refusal(moves.Leave(house)).code == "not_passed"
    table.play(moves.Leave("h2"))
    assert (table.sight.standing["c2"], table.sight.here) == ("h2", "h4")
    assert table.refusal(moves.Take("c3")).code == "cannot_come"


def test_t08_a_child_who_was_passed_can_still_be_taken_before_the_action():
    table = on_the_street().roll(2).play(moves.Go("h2"))
    assert table.refusal(moves.Take("c4")).code == "cannot_come"
    assert table.play(moves.Take("c2")).sight.standing["c2"] == "h2"


def test_t08_a_child_on_the_way_to_its_known_home_comes_unasked_and_can_be_put_back():
    table = on_the_street()
    table.radio.known_homes["c2"] = "h3"
    assert table.roll(3).sight.lit_houses == {"h0": None, "h1": None, "h2": None, "h3": "c2"}
    assert table.play(moves.Go("h3")).sight.standing["c2"] == "h3"
    table.play(moves.Leave("h1")).play(moves.Take("c3"))
    assert (table.sight.standing["c2"], table.sight.standing["c3"]) == ("h1", "h3")


def test_t08_as_an_option_a_second_child_comes_once_the_first_is_left():
    """The rulebook's example: take one, leave it, take another, leave it, and go on alone."""
    table = on_the_street(second_child=True).roll(4).play(moves.Take("c2"))
    table.play(moves.Go("h4"))
    assert table.refusal(moves.Take("c3")).code == "cannot_come"
    table.play(moves.Leave("h2"))
    assert table.sight.companions == ["c3"]
    table.play(moves.Take("c3")).play(moves.Leave("h3"))
    standing = table.sight.standing
    assert (standing["c2"], standing["c3"], table.sight.here) == ("h2", "h3", "h4")


def test_t08_there_is_never_a_third_child():
    table = on_the_street(second_child=True).roll(4).play(moves.Take("c1"))
    table.play(moves.Go("h4", leave_at="h1")).play(moves.Take("c2")).play(moves.Leave("h2"))
    assert table.refusal(moves.Take("c3")).code == "cannot_come"
