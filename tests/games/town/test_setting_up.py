"""The town, the cast, and what is dealt or pinned (T1 to T4)."""

from collections import Counter

import pytest

from games.players import LEVELS
from games.town import moves
from games.town.checks import check
from games.town.roads import FAR, roads
from tests.games.town.table import Table, deals
from tests.games.town.towns import HANAS_HINTS, STARTER, sound, story, street


def test_t01_the_starter_has_ten_houses_five_crossroads_and_a_bridge():
    assert len({house.feature for house in STARTER.houses}) == len(STARTER.houses) == 10
    assert STARTER.house[STARTER.hall].feature == "hall"
    ends = Counter(end for path in STARTER.paths for end in (path.start, path.end))
    assert [ends[crossroad] for crossroad in STARTER.crossroad] == [3] * 5
    assert sum(path.bridge for path in STARTER.paths) == 1
    assert check(STARTER) == []


def test_t01_every_house_can_be_reached_with_the_bridge_closed():
    assert max(roads(STARTER, {}, bridge_open=False).steps["hall"].values()) < FAR


@pytest.mark.parametrize("level", LEVELS)
def test_t01_three_houses_with_no_crossroad_or_bridge_make_a_game(level):
    for table in deals(street(3, 3), 10, level=level):
        assert len(table.radio.shirts) == 3
        assert table.let_the_bot_play() == "won"


def test_t01_with_no_crossroads_the_die_has_only_numbers():
    table = Table(street(3, 3))
    faces = {tuple(table.after(moves.Roll(), draws).board.faces) for draws in range(100)}
    assert faces == {(1,), (2,), (3,), (4,)}


def test_t02_any_of_the_ten_can_be_the_owner():
    owners = Counter(table.secrets.owner for table in deals(count=500))
    assert set(owners) == set(STARTER.child)
    assert all(30 < times < 70 for times in owners.values())


def test_t02_the_host_lives_in_the_hall_needs_no_key_holds_nothing_and_is_no_best_friend():
    for table in deals():
        assert table.sight.homes == {"ada": "hall"}
        assert table.holder("key", "hall") is None
        assert "ada" not in (*table.secrets.gifts, *table.secrets.friends.values())
        assert "ada" not in table.sight.stars


def test_t02_the_host_never_leaves_the_hall():
    assert Table().roll(4).refusal(moves.Take("ada")).code == "cannot_come"


def test_t02_two_start_in_the_forest_each_with_a_best_friend_in_town():
    for table in deals():
        forest, friends = table.sight.forest, table.secrets.friends
        assert len(forest) == 2
        assert not set(forest).intersection(table.sight.standing)
        assert len({friends[child] for child in forest}.intersection(table.sight.standing)) == 2


def test_t02_no_pet_can_reach_a_child_in_the_forest():
    table = Table().roll(4)
    child = table.sight.forest[0]
    assert table.refusal(moves.Take(child)).code == "cannot_come"
    assert table.play(moves.Go("hall")).refusal(moves.Act("where", child)).code == "not_here"


@pytest.mark.parametrize(
    ("children", "wanted", "forest"), [(5, 2, 0), (6, 2, 2), (6, 1, 1), (10, 0, 0)]
)
def test_t02_the_forest_has_up_to_two_and_none_among_fewer_than_six(children, wanted, forest):
    town = sound({"rules/forest_children": wanted}, street(10, children))
    assert {len(table.sight.forest) for table in deals(town, 10)} == {forest}


def test_t02_of_a_larger_cast_each_game_draws_a_child_for_each_house_and_gives_it_a_colour():
    tables = deals(street(6, 30), 80)
    for table in tables:
        assert len(set(table.sight.shirts.values())) == len(table.sight.shirts) == 6
    assert len({child for table in tables for child in table.sight.shirts}) == 30
    assert {table.let_the_bot_play() for table in deals(street(6, 30), 5, clock=False)} == {"won"}


def test_t02_a_smaller_cast_leaves_houses_empty_and_only_keys_that_open_a_door():
    for table in deals(street(10, 4), 10):
        keyed = {house for house in table.town.house if table.holder("key", house)}
        assert keyed == {table.secrets.homes[child] for child in table.guests}
        assert len(keyed) == 3
        assert table.let_the_bot_play() == "won"


@pytest.mark.parametrize("level", LEVELS)
def test_t02_no_game_holds_both_twins_and_either_may_play(level):
    town = street(6, [0, 1, 2, 3, 3])
    twins = [{"c3", "c4"}.intersection(table.sight.shirts) for table in deals(town, level=level)]
    assert {"c3"} in twins
    assert {"c4"} in twins
    assert {"c3", "c4"} not in twins


def test_t02_twins_need_not_be_alike_both_ways():
    """Nothing true of c1 rules out c2, although c1 is ruled out when c2 is the owner."""
    town = sound({"hints/number-less-2": None, "hints/number-odd": None}, street(5, 5))
    assert [(p.message.code, p.message.values) for p in check(town)] == [
        ("twins", {"owner": "c1", "twin": "c2"})
    ]
    assert not any({"c1", "c2"} <= set(table.sight.shirts) for table in deals(town))


def test_t02_a_dealt_host_changes_from_game_to_game_and_never_has_a_pin():
    town = sound({"host": None, "children/bo/home": "boot", "toys/ball/holder": "cleo"})
    tables = deals(town, 120)
    assert {table.sight.host for table in tables} == set(town.child) - {"bo", "cleo"}
    for table in tables:
        host = table.sight.host
        assert table.sight.standing[host] == table.secrets.homes[host] == "hall"
        assert host not in (*table.secrets.gifts, *table.secrets.friends.values())


def test_t03_seven_start_in_different_houses_and_the_pets_at_the_hall():
    tables = deals(pets=["dog", "cat", "pig", "duck"])
    for sight in (table.sight for table in tables):
        assert len({house for child, house in sight.standing.items() if child != "ada"}) == 7
        assert sight.pets == ["hall"] * 4
        assert list(sight.crossroads.values()) == [0] * 5
        assert not sight.bridge_open
    assert len({table.sight.standing.get("bo") for table in tables}) > 5


def test_t03_the_players_may_place_the_children_one_to_a_house():
    table, placed = Table(place_children=True), {"ada": "hall"}
    assert table.refusal(moves.Roll()).code == "not_now"
    while child := table.sight.placing:
        assert set(table.sight.lit_houses) == set(STARTER.house) - set(placed.values())
        for house in (*placed.values(), "x1"):
            assert table.refusal(moves.Place(house)).code == "house_taken"
        placed[child] = max(table.sight.lit_houses)
        table.play(moves.Place(placed[child]))
    assert len(placed) == 8
    assert (table.sight.standing, table.sight.phase) == (placed, "roll")


def test_t04_each_game_deals_afresh_and_the_same_seed_deals_the_same():
    tables = deals()
    assert len({table.secrets.homes["bo"] for table in tables}) > 5
    assert len({table.holder("key", "boot") for table in tables}) > 5
    assert len({table.holder("toy", "ball") for table in tables}) > 5
    assert len({pair for table in tables for pair in table.secrets.friends.items()}) > 20
    assert Table(seed=7).state == tables[7].state


def test_t04_the_children_hold_nine_keys_and_four_toys():
    for table in deals():
        kinds = Counter(gift.kind for gifts in table.secrets.gifts.values() for gift in gifts)
        assert (kinds["key"], kinds["toy"]) == (9, 4)


@pytest.mark.parametrize("town", [STARTER, street(3, 3), street(4, 4), street(9, 3)])
@pytest.mark.parametrize("by_players", [False, True])
def test_t04_nobody_is_dealt_the_house_that_they_start_in(town, by_players):
    for table in deals(town, place_children=by_players):
        while table.sight.placing:
            # The worst that the players could do: each child in the home that it had so far.
            home, free = table.secrets.homes[table.sight.placing], table.sight.lit_houses
            table.play(moves.Place(home if home in free else min(free)))
        assert all(table.sight.standing.get(c) != table.secrets.homes[c] for c in table.guests)


def test_t04_placing_the_children_changes_nothing_that_lies_face_up():
    table = Table(place_children=True)
    before = table.sight
    while table.sight.placing:
        table.play(moves.Place(min(table.sight.lit_houses)))
    assert (
        before.stars == table.sight.stars == [c for c in table.guests if c in table.secrets.spells]
    )


def test_t04_a_hint_is_chosen_when_its_door_opens_to_suit_who_is_left():
    for table in deals(sound({"owner": "hana"}), 20):
        table.guess("ada").open_door("bo")
        assert table.line("hint")["rules_out"]
        assert "ada" not in table.line("hint")["rules_out"]


PINS = {
    "owner": ({"owner": "kofi"}, lambda t: t.secrets.owner == "kofi"),
    "home": ({"children/bo/home": "snail"}, lambda t: t.secrets.homes.get("bo") == "snail"),
    "key": ({"houses/boot/key_holder": "dev"}, lambda t: t.holder("key", "boot") == "dev"),
    "toy": ({"toys/kite/holder": "esi"}, lambda t: t.holder("toy", "kite") == "esi"),
    "star": ({"stars/star1/holder": "ivo"}, lambda t: "ivo" in t.sight.stars),
    "spell": ({"stars/star2/spell": "ward"}, lambda t: "ward" in t.secrets.spells.values()),
    "forest": ({"children/finn/in_forest": True}, lambda t: _starts_in_forest(t, "finn")),
    "friend": (
        {"children/juno/friend": "cleo"},
        lambda t: _starts_in_forest(t, "juno") and t.secrets.friends.get("juno", "cleo") == "cleo",
    ),
}


def _starts_in_forest(table, child):
    on_easy = table.sight.options.level == "easy"
    return child in (table.sight.standing if on_easy else table.sight.forest)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize("pin", PINS)
def test_t04_a_pin_holds_in_every_game(pin, level):
    changes, holds = PINS[pin]
    assert all(map(holds, deals(sound(changes), level=level)))
    assert not all(map(holds, deals(level=level)))


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_t04_all_pins_hold_together_and_the_game_can_be_won(level):
    town = sound({place: value for changes, _ in PINS.values() for place, value in changes.items()})
    for table in deals(town, 10, level=level, clock=False):
        assert [pin for pin, (_, holds) in PINS.items() if not holds(table)] == []
        assert table.let_the_bot_play() == "won"


def test_t04_a_game_is_won_with_everything_pinned_to_a_child_in_the_forest():
    holds = {f"houses/{house}/key_holder": "bo" for house in STARTER.house}
    holds |= {f"toys/{toy}/holder": "bo" for toy in STARTER.toy}
    town = sound({**holds, "children/bo/in_forest": True, "owner": "bo"})
    assert {table.let_the_bot_play() for table in deals(town, 10, clock=False)} == {"won"}


def test_t04_a_pinned_home_beats_the_rule_on_the_starting_house():
    table = Table(sound({"children/c1/home": "h2"}, street(4, 4)), place_children=True)
    for house in ("h2", "h1", "h3"):
        table.play(moves.Place(house))
    assert table.secrets.homes["c1"] == table.sight.standing["c1"] == "h2"


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_t04_no_level_leaves_out_a_pinned_child(level):
    pins = {"owner": "c29", "children/c20/home": "h3", "toys/toy1/holder": "c11"}
    pins |= {"children/c5/friend": "c6", "houses/h1/key_holder": "c7"}
    for table in deals(sound(pins, street(7, 30)), level=level):
        assert set(table.sight.shirts) == {"c0", "c29", "c20", "c11", "c5", "c6", "c7"}


@pytest.mark.parametrize("homes", [{}, {"children/c1/home": "h1"}])
def test_t04_in_a_half_empty_town_somebody_lives_behind_a_pinned_key(homes):
    town = sound({"houses/h7/key_holder": "c2", **homes}, street(10, 3))
    for table in deals(town):
        if table.sight.standing["c2"] != "h7":
            assert table.holder("key", "h7") == "c2"


def test_t04_little_ones_ignores_pins():
    pins = {"owner": "hana", "story": story(*HANAS_HINTS), "children/bo/home": "snail"}
    town = sound({**pins, "toys/kite/holder": "esi", "children/finn/in_forest": True})
    for pinned, plain in zip(deals(town, level="little"), deals(level="little"), strict=True):
        assert pinned.state == plain.state
        assert pinned.hear_every_hint() == plain.hear_every_hint()


@pytest.mark.parametrize(("children", "toys"), [(3, 1), (5, 2), (9, 4), (16, 8)])
def test_t04_there_are_at_most_half_as_many_toys_as_children(children, toys):
    table = Table(street(16, children))
    assert sum(bool(table.holder("toy", toy)) for toy in table.town.toy) == toys
