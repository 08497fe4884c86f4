"""Every spell, the fairy, and every trick of the goblin (T15, T17, T18, T21)."""

from collections import Counter

import pytest

from games.town import moves
from games.town.pack_rules import SPELLS
from tests.games.town.table import Table, deals, visitor_of
from tests.games.town.towns import sound, street


def wizard(spell=None, **options):
    """Bo has the only star. Kofi calls Juno, the only child in the forest."""
    pins = {"children/juno/friend": "kofi", "rules/forest_children": 1}
    town = sound({**pins, "stars": [{"id": "star", "holder": "bo", "spell": spell}]})
    return Table(town, **options)


def futures(table, move, count=600):
    return [table.after(move, draws) for draws in range(count)]


def visitors(table, count=600):
    table.at(table.state.here)
    return Counter(map(visitor_of, futures(table, moves.Pass(), count)))


def test_t15_only_a_child_with_a_star_has_magic_and_only_once():
    table = wizard("bridge")
    assert table.meet("cleo").refusal(moves.Act("magic", "cleo")).code == "no_star"
    assert table.sight.stars == ["bo"]
    assert (table.do("magic", "bo").sight.stars, table.sight.turns) == ([], 1)
    assert table.meet("bo").refusal(moves.Act("magic", "bo")).code == "no_star"


def test_t15_one_spell_moves_the_pet_to_another_child_for_one_action_and_no_roll():
    table = wizard("fly").do("magic", "bo")
    others = {house for child, house in table.sight.standing.items() if child != "bo"}
    assert set(table.sight.lit_houses) == others
    assert table.refusal(moves.Go(table.sight.here)).code == "nobody_there"
    table.play(moves.Go(table.sight.standing["dev"]))
    assert table.sight.pets[0] == table.sight.standing["dev"]
    assert table.refusal(moves.Roll()).code == "not_now"
    assert table.sight.companions == []
    sight = table.play(moves.Act("where", "dev")).sight
    assert (sight.up, sight.turns, sight.minutes) == (1, 1, 8 * 60 + 20)


def test_t15_a_spell_opens_the_bridge():
    assert wizard("bridge").do("magic", "bo").sight.bridge_open


def test_t15_a_spell_opens_all_crossroads():
    table = wizard("crossroads")
    table.board.crossroads |= {"x1": 1, "x3": 2, "x5": 3}
    assert set(table.do("magic", "bo").sight.crossroads.values()) == {0}


@pytest.mark.parametrize(("before", "after"), [(12 * 60, 11 * 60 + 20), (8 * 60 + 20, 8 * 60 + 20)])
def test_t15_a_spell_turns_the_clock_back_an_hour_but_not_into_the_night(before, after):
    table = wizard("clock")
    table.radio.minutes = before
    assert table.do("magic", "bo").sight.minutes == after


def test_t15_a_spell_keeps_the_goblin_away_for_eight_turns():
    table = wizard("ward", level="hard").do("magic", "bo")
    came = []
    for _ in range(9):
        came.append(any(str(code).startswith("goblin") for code in visitors(table, 60)))
        table.wait()
    assert came == [False] * 8 + [True]


def test_t15_a_spell_that_is_not_pinned_is_one_that_does_some_good():
    def spells(table):
        states = futures(table.meet("bo"), moves.Act("magic", "bo"), 100)
        return {state.radio.said[0].code.removeprefix("spell_") for state in states}

    table = wizard()
    assert spells(table) == {"fly", "bridge", "ward"}
    table.board.crossroads["x1"], table.radio.minutes = 1, 12 * 60
    assert spells(table) == set(SPELLS)


def test_t17_the_fairy_grants_another_turn_that_takes_no_time():
    table = Table().wait("fairy_turn")
    assert (table.sight.up, table.sight.phase, table.sight.minutes) == (0, "roll", 8 * 60 + 20)
    assert (table.wait().sight.up, table.sight.minutes) == (1, 8 * 60 + 20)
    assert table.wait().sight.minutes == 8 * 60 + 40


def test_t17_the_fairy_grants_a_quarter_turn_of_one_crossroad_which_may_be_declined():
    table = Table()
    table.board.crossroads |= {"x1": 3, "x2": 1}
    table.wait("fairy_crossroad")
    assert table.after(moves.Cross("x1")).board.crossroads["x1"] == 0
    assert table.after(moves.Pass()).board.crossroads == table.sight.crossroads
    table.play(moves.Cross("x2"))
    assert table.sight.crossroads == {"x1": 3, "x2": 2, "x3": 0, "x4": 0, "x5": 0}
    assert (table.sight.up, table.sight.turns) == (1, 1)


def test_t17_with_every_crossroad_open_the_fairy_offers_none_to_turn():
    assert "fairy_crossroad" not in visitors(Table())


def test_t18_the_goblin_sends_a_forest_child_back_and_its_friend_calls_it_again():
    table = wizard().hand("kofi", ("advice",)).do("give", "kofi").do("give", "kofi")
    assert table.heard[-1] == "has_no_more"
    table.wait("goblin_forest")
    assert table.sight.forest == ["juno"]
    assert "juno" not in table.sight.standing
    assert table.do("give", "kofi").heard == ["calls_friend", "has_no_more"]
    assert table.sight.standing["juno"] == table.sight.standing["kofi"]


def test_t18_its_door_stays_open_its_hint_stands_and_it_gives_no_second_one():
    table = wizard().do("give", "kofi").open_door("juno")
    before = table.sight
    table.wait("goblin_forest").do("give", "kofi").stand(juno=table.secrets.homes["juno"])
    after = table.sight
    assert (after.opened, after.hints, after.suspects) == (["juno"], before.hints, before.suspects)
    assert table.meet("juno").refusal(moves.Act("door", "juno")).code == "already_open"


def test_t18_the_goblin_turns_one_crossroad_or_all():
    table = Table().wait("goblin_crossroad")
    turned = table.line("goblin_crossroad")["crossroad"]
    assert table.sight.crossroads == {x: int(x == turned) for x in table.town.crossroad}
    table.wait("goblin_crossroads")
    assert table.sight.crossroads == {x: 1 + (x == turned) for x in table.town.crossroad}


def test_t18_the_goblin_moves_only_a_child_who_is_not_yet_home_and_to_another_house():
    table = wizard().open_door("bo").at("hall")
    before, moved = table.sight.standing, set()
    for state in futures(table, moves.Pass(), 2000):
        changed = {child for child in before if state.board.children[child] != before[child]}
        assert len(changed) == (visitor_of(state) == "goblin_moves")
        moved |= changed
    assert moved == set(before) - {"ada", "bo"}


def test_t18_the_goblin_closes_the_bridge_if_it_is_open():
    assert "goblin_bridge" not in visitors(Table())
    assert not wizard("bridge").do("magic", "bo").wait("goblin_bridge").sight.bridge_open


def test_t18_the_goblin_steals_time_only_before_four():
    table = Table()
    table.radio.minutes = 15 * 60 + 20
    stolen = table.wait("goblin_time").line("goblin_time")["minutes"]
    assert table.sight.minutes == 15 * 60 + 40 + stolen > 15 * 60 + 40
    table.radio.minutes = 15 * 60 + 40
    assert "goblin_time" not in visitors(table)
    assert "goblin_time" not in visitors(Table(clock=False))


def test_t18_with_no_trick_left_the_goblin_only_teases():
    table = Table(street(3, 3), clock=False).open_door("c1").open_door("c2")
    assert set(visitors(table)) == {None, "fairy_turn", "goblin_teases"}


@pytest.mark.parametrize("trick", ["forest", "crossroad", "crossroads", "moves", "bridge", "time"])
def test_t18_the_goblin_never_takes_what_is_needed_to_win(trick):
    table = Table(sound({"owner": "juno"}, wizard("bridge").town))
    table.do("magic", "bo").do("give", "kofi").do("give", "cleo").do("give", "dev")
    before = table.sight
    after = table.wait(f"goblin_{trick}").sight
    assert (after.keys, after.toys) == (before.keys, before.toys)
    table.radio.options = after.options.model_copy(update={"clock": False})
    assert table.let_the_bot_play() == "won"


@pytest.mark.parametrize(
    ("level", "fairy", "goblin"), [("easy", 15, 5), ("medium", 12, 10), ("hard", 6, 18)]
)
def test_t21_each_level_has_its_chances_of_fairy_and_goblin(level, fairy, goblin):
    came = visitors(Table(level=level), 3000)
    for who, percent in (("fairy", fairy), ("goblin", goblin)):
        times = sum(count for code, count in came.items() if str(code).startswith(who))
        assert times / 30 == pytest.approx(percent, abs=2)


def test_t21_medium_is_the_default():
    assert Table().sight.options.level == "medium"


@pytest.mark.parametrize(("keeps", "children"), [(False, 8), (True, 10)])
def test_t21_easy_leaves_out_the_forest_children_or_keeps_them_in_town(keeps, children):
    for table in deals(sound({"rules/easy_keeps_forest_children": keeps}), level="easy"):
        assert len(table.sight.standing) == len(table.sight.shirts) == children
        assert table.sight.forest == []
