"""Picking a child, Give, Where do you live, the door, and the toy (T9 to T13, T16, T22, T23)."""

import pytest

from games.town import moves
from games.town.actions import ACTIONS
from games.town.game import GAME
from tests.games.town.table import Table, deals
from tests.games.town.towns import STARTER, sound

#: Hana is the owner. Bo lives in the boot and Cleo in the cake. Kofi calls Juno from the forest.
TOWN = sound(
    {
        "owner": "hana",
        "children/bo/home": "boot",
        "children/cleo/home": "cake",
        "children/juno/friend": "kofi",
        "rules/forest_children": 1,
        "stars": [],
    }
)


def game(**options):
    return Table(TOWN, **options).stand(bo="teapot", cleo="teapot", dev="snail")


def test_t09_a_turn_is_roll_move_and_one_action_and_then_the_next_pet_is_up():
    table = game(pets=["dog", "cat", "pig"])
    for seat, child in zip([0, 1, 2, 0], ["bo", "cleo", "dev", "esi"], strict=True):
        assert GAME.due(table.state) == [seat]
        assert table.refusal(moves.Roll(), seat=(seat + 1) % 3).code == "not_your_turn"
        assert table.refusal(moves.Act("give", "ada")).code == "not_now"
        table.do("where", child)
    assert table.sight.turns == 4


def test_t09_the_pick_is_a_child_in_the_house_or_the_host_and_can_be_changed():
    table = game().at("teapot")
    for child in ("cleo", "ada", "bo"):
        assert table.play(moves.Pick(child)).sight.picked == child
    for move in (moves.Pick("dev"), moves.Act("where", "dev"), moves.Pick("nobody")):
        assert table.refusal(move).code == "not_here"
    assert table.sight.turns == 0


def test_t09_the_only_child_in_the_house_is_already_picked_and_else_the_host():
    assert game().stand(bo="hall").at("hall").sight.picked == "bo"
    table = game()
    empty = next(house for house in TOWN.house if house not in table.board.children.values())
    assert table.at(empty).sight.picked == "ada"


def test_t09_a_refused_action_says_why_beforehand_and_costs_nothing():
    table = game().at("teapot").play(moves.Pick("bo"))
    before = table.sight
    why = {action: line and line.code for action, line in before.refusals.items()}
    assert list(why) == list(ACTIONS)
    assert list(why.values()) == [None, None, "ask_first", "no_star", "toy_missing"]
    for action in ("door", "magic", "ask"):
        assert table.refusal(moves.Act(action, "bo")) == before.refusals[action]
    assert table.play(moves.Act("where", "bo")).sight.minutes == before.minutes + 20


def test_t09_a_player_may_pass_which_takes_the_turn():
    sight = game().wait().sight
    assert (sight.up, sight.phase, sight.minutes) == (1, "roll", 8 * 60 + 20)


def test_t10_a_child_hands_over_the_next_thing_and_says_if_it_has_more():
    table = game().hand("bo", ("key", "snail"), ("advice",), ("toy", "kite"))
    assert table.do("give", "bo").heard == ["gives_key", "has_more"]
    assert table.do("give", "bo").heard[0].startswith("advice_")
    assert table.do("give", "bo").heard == ["gives_toy", "has_no_more"]
    assert table.meet("bo").refusal(moves.Act("give", "bo")).code == "nothing_left"


def test_t10_keys_and_toys_go_into_one_toolbox_that_every_player_uses():
    table = game(pets=["dog", "cat", "pig"]).stand(bo="boot")
    table.hand("cleo", ("key", "boot"), ("toy", "kite")).do("give", "cleo").do("give", "cleo")
    for seat in range(3):
        sight = GAME.see(TOWN, table.state, seat)
        assert (sight.keys, sight.toys) == (["boot"], ["kite"])
    table.do("where", "bo").wait().wait()
    assert table.sight.up == 2
    assert table.do("door", "bo").heard[0] == "door_opens"


def test_t10_advice_tells_who_holds_a_key_that_is_needed():
    table = Table(sound({"houses/boot/key_holder": "esi"}, TOWN)).hand("cleo", ("advice",))
    table.do("where", "bo").do("give", "cleo")
    assert table.line("advice_key") == {"child": "cleo", "other": "esi", "house": "boot"}
    assert table.sight.known_keys == {"boot": "esi"}


def test_t10_advice_tells_who_is_whose_best_friend():
    table = game().hand("cleo", ("advice",)).do("give", "cleo")
    assert table.line("advice_friend") == {"child": "cleo", "other": "kofi", "friend": "juno"}


def test_t10_advice_tells_whom_to_visit_when_nobody_holds_anything():
    table = game().stand(juno="hall")
    for child in table.guests:
        table.hand(child, ("advice",))
    visit = table.do("give", "cleo").line("advice_visit")["other"]
    assert visit in set(table.guests) - {"cleo"}


def test_t10_a_best_friend_first_calls_its_friend_who_comes_to_the_pets_house():
    table = game().stand(kofi="snail").hand("kofi", ("toy", "kite"))
    assert table.do("give", "kofi").heard == ["calls_friend", "has_more"]
    sight = table.sight
    assert (sight.standing["juno"], sight.forest, sight.toys) == ("snail", [], [])
    assert table.do("give", "kofi").sight.toys == ["kite"]


def test_t11_from_anywhere_the_host_opens_one_crossroad_of_the_players_choice():
    table = game()
    table.board.crossroads |= {"x1": 3, "x4": 2}
    table.at("teapot").play(moves.Act("give", "ada"))
    assert table.sight.lit_crossroads == ["x1", "x4"]
    assert table.refusal(moves.Cross("x2")).code == "is_open"
    table.play(moves.Cross("x4"))
    assert table.sight.crossroads == {"x1": 3, "x2": 0, "x3": 0, "x4": 0, "x5": 0}
    assert (table.heard, table.sight.turns) == (["host_opens"], 1)


def test_t11_no_pet_stays_shut_in():
    table = game(pets=["dog"])
    table.board.pets[0], table.board.crossroads["x1"] = "teapot", 3
    assert list(table.roll(4).sight.lit_houses) == ["teapot"]
    table.play(moves.Go("teapot")).play(moves.Act("give", "ada"))
    assert "hall" in table.roll(1).sight.lit_houses


def test_t11_with_every_crossroad_open_the_host_has_nothing_to_give():
    assert game().at("hall").refusal(moves.Act("give", "ada")).code == "all_open"


def test_t12_the_child_names_its_house_and_its_small_card_goes_there():
    table = game()
    assert "bo" not in table.sight.homes
    assert table.do("where", "bo").line("lives_at") == {"child": "bo", "house": "boot"}
    assert (table.sight.homes["bo"], table.sight.turns) == ("boot", 1)


def test_t12_asking_again_tells_the_house_and_costs_nothing():
    refusal = game().do("where", "bo").meet("bo").refusal(moves.Act("where", "bo"))
    assert (refusal.code, refusal.values["house"]) == ("lives_at", "boot")


@pytest.mark.parametrize("memory", [False, True])
def test_t13_until_the_child_is_asked_the_door_is_refused_alike_at_every_house(memory):
    refusals = []
    for house in TOWN.house:
        table = game(memory=memory).stand(bo=house).at(house)
        table.radio.keys = list(TOWN.house)
        refusals.append(table.refusal(moves.Act("door", "bo")))
    assert refusals[0].code == "ask_first"
    assert refusals == [refusals[0]] * 10


def test_t13_the_door_needs_the_child_at_its_own_house_and_that_key():
    table, door = game().do("where", "bo"), moves.Act("door", "bo")
    table.radio.keys = ["boot", "teapot"]
    assert table.at("teapot").refusal(door).code == "not_at_home"
    assert table.at("boot").refusal(door).code == "not_here"
    table.radio.keys = ["teapot"]
    assert table.stand(bo="boot").refusal(door).code == "key_missing"


def test_t13_in_one_turn_the_key_goes_on_the_house_and_the_child_gives_a_hint():
    table = game().open_door("bo")
    assert table.heard == ["door_opens", "hint"]
    assert table.line("door_opens") == {"child": "bo", "house": "boot"}
    assert (table.sight.keys, table.sight.opened, table.sight.turns) == ([], ["bo"], 1)


def test_t13_the_child_is_home_to_stay_and_its_door_opens_once():
    table = game().open_door("bo").roll(4)
    assert table.refusal(moves.Take("bo")).code == "cannot_come"
    table.play(moves.Go("boot"))
    for child in ("bo", "ada"):
        assert table.refusal(moves.Act("door", child)).code == "already_open"


def test_t13_in_the_memory_game_a_wrong_house_costs_the_turn():
    table = game(memory=True).do("where", "bo")
    table.radio.keys = ["boot", "teapot"]
    assert table.do("door", "bo").heard == ["wrong_house"]
    assert table.line("wrong_house")["house"] == "teapot"
    assert (table.sight.turns, table.sight.keys, table.sight.hints) == (2, ["boot", "teapot"], [])


def test_t16_asking_needs_a_toy_and_the_child_in_the_house_even_the_host():
    table = game().at("teapot")
    assert table.refusal(moves.Act("ask", "bo")).code == "toy_missing"
    table.radio.toys = ["kite"]
    assert table.refusal(moves.Act("ask", "dev")).code == "not_here"
    assert table.refusal(moves.Act("ask", "ada")).code == "visit_me"
    assert table.play(moves.Act("ask", "bo")).refusal(moves.ShowToy("ball")).code == "toy_missing"


def test_t16_nothing_is_spent_until_the_toy_is_shown():
    table = game()
    table.radio.toys = ["kite"]
    table.do("ask", "bo").play(moves.Pick("cleo"))
    assert table.refusal(moves.ShowToy("kite")).code == "not_now"
    assert (table.sight.toys, table.sight.turns) == (["kite"], 0)


@pytest.mark.parametrize("owner", ["ada", "hana"])
def test_t16_the_right_child_wins_the_game_for_all_even_with_no_hint_heard(owner):
    table = Table(sound({"owner": owner}, TOWN)).guess(owner)
    assert table.heard[:2] == ["found", "won"]
    assert (GAME.outcome(table.state).won, GAME.outcome(table.state).turns) == (True, 1)
    assert GAME.due(table.state) == []
    assert table.refusal(moves.Roll()).code == "game_over"


def test_t16_a_wrong_child_is_ruled_out_the_toy_is_spent_and_an_hour_passes():
    table = game().guess("bo")
    assert "bo" not in table.sight.suspects
    assert (table.sight.turned_cards, table.sight.toys) == (["bo"], [])
    assert table.sight.minutes == 8 * 60 + 60 + 20
    table.radio.toys = ["kite"]
    assert table.meet("bo").refusal(moves.Act("ask", "bo")).code == "not_me"


def test_t16_a_wrong_guess_that_leaves_one_child_says_so():
    table = game()
    table.radio.suspects = ["bo", "hana"]
    assert table.guess("bo").heard == ["wrong_guess", "one_left"]


def test_t16_the_hour_can_bring_the_dark_and_that_turn_counts():
    table = game()
    table.radio.minutes = 17 * 60
    assert (table.guess("bo").sight.ending, table.sight.turns) == ("dark", 1)


def test_t16_with_every_toy_spent_the_game_is_lost():
    table = game()
    for child, toy in zip(["bo", "cleo", "dev", "esi"], STARTER.toy, strict=True):
        assert table.sight.ending is None
        table.guess(child, toy)
    assert (table.sight.ending, GAME.outcome(table.state).won) == ("no_toys", False)


def test_t22_the_memory_game_has_no_small_cards_and_nobody_comes_unasked():
    table = game(memory=True).do("where", "bo")
    assert table.line("lives_at")["house"] == "boot"
    sight = table.wait().roll(4).sight
    assert (sight.homes, sight.said) == ({"ada": "hall"}, [])
    assert set(sight.lit_houses.values()) == {None}


def test_t22_asking_again_takes_a_turn():
    table = game(memory=True).do("where", "bo").do("where", "bo")
    assert (table.heard, table.sight.turns) == (["lives_at"], 2)


def test_t22_a_child_brought_to_its_house_waits_in_the_garden_if_it_has_been_asked():
    table = game(memory=True).do("where", "bo").stand(bo="boot", cleo="cake")
    assert table.sight.homes == {"ada": "hall", "bo": "boot"}


def test_t22_the_bot_wins_from_memory():
    assert {t.let_the_bot_play() for t in deals(count=5, memory=True, clock=False)} == {"won"}


def test_t23_all_that_was_said_since_the_last_action_is_there_to_repeat():
    table = game().do("where", "cleo").hand("bo", ("toy", "kite")).do("give", "bo", "goblin_time")
    table.roll("all", 2).play(moves.Go(table.state.here)).play(moves.Pick("ada"))
    said = ["gives_toy", "has_no_more", "goblin_time", "die_all"]
    assert [line.code for line in table.sight.said] == said
    assert table.sight.just_said == []
    table.stand(dev=table.state.here).play(moves.Act("where", "dev"))
    assert [line.code for line in table.sight.said] == ["lives_at"]


def test_t23_hearing_it_again_costs_nothing_on_any_seat():
    table = game().do("where", "bo")
    before = table.state.copy()
    assert GAME.see(TOWN, table.state, 0).said == GAME.see(TOWN, table.state, 1).said != []
    assert table.state == before
