"""What the editor's rules, and an adult's options, do to a game."""

from collections import Counter

import pytest

from games.town import moves
from games.town.game import GAME
from games.town.levels import Options
from games.town.state import MORNING
from tests.games.town.table import Table, deals, visitor_of
from tests.games.town.towns import STARTER, edited, sound, story, street


def visitors(town=STARTER, **options):
    table = Table(town, **options)
    table.at(table.state.here)
    codes = (visitor_of(table.after(moves.Pass(), draws)) or "" for draws in range(500))
    return Counter(code.partition("_")[0] for code in codes)


def test_fairy_and_goblin_come_as_often_as_the_pack_says_for_the_level():
    town = sound({"rules/fairy/hard": 40, "rules/goblin/hard": 0, "rules/goblin/easy": 40})
    hard, easy = visitors(town, level="hard"), visitors(town, level="easy")

    assert (hard["fairy"], hard["goblin"]) == (pytest.approx(200, abs=35), 0)
    assert (easy["fairy"], easy["goblin"]) == pytest.approx((75, 200), abs=35)


@pytest.mark.parametrize(("away", "other"), [("fairy", "goblin"), ("goblin", "fairy")])
def test_an_adult_keeps_the_fairy_or_the_goblin_away(away, other):
    came = visitors(**{away: False})
    assert came[away] == 0
    assert came[other] == visitors()[other] > 0


@pytest.mark.parametrize(("most", "dealt"), [(1, 1), (3, 3), (8, 4)])
def test_a_game_has_no_more_toys_than_the_pack_allows(most, dealt):
    assert Table(sound({"rules/most_toys": most})).radio.toys_left == dealt


@pytest.mark.parametrize("spells", [["fly", "ward"], ["clock"]])
def test_a_star_casts_only_the_packs_spells_even_if_none_is_of_use(spells):
    cast = set()
    for table in deals(sound({"rules/spells": spells, "rules/forest_children": 0}), count=12):
        cast.add(table.do("magic", table.radio.stars[0]).heard[0])
    assert cast == {f"spell_{spell}" for spell in spells}


def test_with_no_spells_there_are_no_stars():
    assert Table(sound({"rules/spells": [], "stars/star1/holder": "bo"})).sight.stars == []


@pytest.mark.parametrize(
    ("rule", "value", "options"),
    [
        ("level", "hard", {"level": "hard"}),
        ("clock", "turns", {}),
        ("clock", "none", {"clock": False}),
        ("clock", "real", {"real_time": True}),
        ("memory", True, {"memory": True}),
        ("place_children", True, {"place_children": True}),
        ("turn_cards", False, {"turn_cards": False}),
    ],
)
def test_the_pack_sets_the_options_that_players_start_with(rule, value, options):
    assert Options(**GAME.usual_options(sound({f"rules/{rule}": value}))) == Options(**options)


def in_each_phase():
    yield Table()
    yield Table().roll("one")
    yield Table().roll(2)
    yield Table().at(STARTER.hall)
    table = Table()
    table.radio.toys.append("teddy")
    yield table.do("ask", table.radio.host)
    table = Table()
    table.board.crossroads = dict.fromkeys(table.board.crossroads, 1)
    yield table.do("give", table.radio.host)
    flying = {"stars/star1/holder": "bo", "stars/star1/spell": "fly", "rules/forest_children": 0}
    yield Table(sound(flying)).do("magic", "bo")
    table = Table()
    table.board.crossroads["x1"] = 1
    yield table.wait("fairy_crossroad")
    yield Table().wait("fairy_turn")


def test_an_adult_skips_a_turn_at_any_point_from_any_seat_and_no_time_passes():
    phases = set()
    for table in in_each_phase():
        before, after = table.state, table.after(moves.Skip(), seat=1)
        phases.add(before.phase)
        assert (after.up, after.phase, after.radio.free_turn) == (1, "roll", False)
        assert (after.radio.minutes, after.board.pets) == (before.radio.minutes, before.board.pets)
        assert after.moment > before.moment
    assert phases == {"roll", "turn", "walk", "act", "toy", "open", "fly", "fairy"}


def test_a_skip_before_the_first_turn_places_the_children_and_a_pause_refuses_it():
    table = Table(place_children=True).play(moves.Skip())
    assert (table.state.phase, table.state.up, table.radio.minutes) == ("roll", 0, MORNING)
    assert len(set(table.board.children.values())) == 8
    assert table.play(moves.Pause()).refusal(moves.Skip()).code == "paused"


_PHOTO = "0" * 64 + ".jpg"


@pytest.mark.parametrize(
    ("changes", "is_unseen"),
    [
        ({}, False),
        ({"traits/hat/on_cards": False}, True),
        ({"cards": "word"}, True),
        ({"cards": "word", "card_trait": "hat"}, False),
        ({"children/bo/photo": _PHOTO}, True),
        ({"hints/hat-is-none/trait": None, "hints/hat-is-none/children": ["hana"]}, True),
    ],
)
def test_cards_that_a_look_would_not_find_are_shown(changes, is_unseen):
    table = Table(edited({"owner": "hana", "story": story("hat-is-none"), **changes}))
    sight = table.open_door("dev").sight

    assert sight.cards_to_turn
    assert sight.unseen_cards == (sight.cards_to_turn if is_unseen else [])
    assert sight.hints[0].child == "dev"


def test_a_pinned_forest_gets_its_six_children_where_a_lucky_draw_would_find_fewer():
    """c6 is the twin of c2 to c5, so a game that draws it has only three children."""
    groups = {
        **{f"c{n}": [f"c{n}"] for n in range(7)},
        **{f"c{n}": [f"c{n}", "c6"] for n in (2, 3, 4, 5)},
    }
    hints = [{"id": name, "text": "A riddle", "children": who} for name, who in groups.items()]
    town = sound({"hints": hints, "children/c1/in_forest": True}, street(6, 7))

    assert all("c1" in table.radio.forest for table in deals(town, count=20))
