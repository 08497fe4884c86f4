"""T25: what is different when the board is on the table."""

from random import Random

import pytest

from games import orders
from games.chance import Chance
from games.messages import Refused, message
from games.players import LEVELS, PETS
from games.town import moves
from games.town.actions import ACTIONS
from games.town.radio_only.game import GAME
from games.town.radio_only.moves import Done, Knock, KnowHow, Press
from games.town.radio_only.options import Options
from games.town.state import MORNING
from tests.games.town.random_play import with_other_secrets
from tests.games.town.random_towns import random_pack
from tests.games.town.towns import STARTER, sound

PINNED = sound(
    {
        "owner": "hana",
        "children/bo/home": "boot",
        "houses/boot/key_holder": "cleo",
        "children/kofi/in_forest": True,
        "children/ivo/in_forest": True,
    }
)


class Table:
    def __init__(self, *, laid=True, **options):
        options = {"pets": ["dog"], "paper_die": True, "goblin": False, "fairy": False} | options
        self.state = GAME.start(PINNED, Options(**options), "rules")
        if laid:
            self.do(KnowHow(), Done())

    @property
    def sight(self):
        return GAME.see(PINNED, self.state, None)

    def do(self, *made, now=0):
        for move in made:
            self.state = GAME.play(PINNED, self.state, self.state.game.up, move, now)
        return self.sight

    def act(self, action, child):
        if self.sight.chores:
            self.do(Done())
        return self.do(moves.Act(action, child))

    def obey(self, order):
        self.state = GAME.obey(PINNED, self.state, order, 0)
        return self.sight

    def refusal(self, move):
        with pytest.raises(Refused) as refused:
            self.do(move)
        return refused.value.message

    def get_ready_for_bos_door(self):
        while "boot" not in self.sight.game.keys:
            self.act("give", "cleo")
        self.act("where", "bo")
        if self.sight.chores:
            self.do(Done())


def test_who_skips_the_set_up_still_sees_where_everybody_stands():
    step = Table(laid=False).do(KnowHow()).set_up
    assert step.number == step.of
    assert {line.values.get("other") for line in step.line_up} == {None, *PINNED.child}


def test_a_real_clock_starts_when_the_table_is_laid():
    table = Table(laid=False, real_time=True)
    for now, move in enumerate([Done(), moves.Tick(), KnowHow(), moves.Tick(), Done()]):
        assert table.do(move, now=now * 50).game.minutes == MORNING
    assert table.do(moves.Tick(), now=245).game.minutes == MORNING + 10


def test_a_refusal_says_why():
    table = Table()
    assert table.refusal(Press("give")) == message("paper_child_first")
    assert table.refusal(moves.Pick("kofi")) == message("paper_in_forest", other="kofi")
    assert table.refusal(moves.Act("door", "bo")) == message("ask_first", child="bo")
    assert table.refusal(moves.Act("ask", "bo")) == message("toy_missing", child="bo")
    table.act("where", "bo")
    assert table.refusal(moves.Pick("bo")) == message("paper_chores_first")
    table.do(Done())
    assert table.refusal(moves.Act("door", "bo")).code == "key_missing"


def test_t25_the_radio_trusts_that_a_child_is_at_its_own_door():
    table = Table()
    table.get_ready_for_bos_door()
    chores = table.act("door", "bo").chores
    assert chores == (message("paper_used_key", other="bo", house="boot"), message("paper_think"))


def test_in_the_memory_game_the_players_name_the_house_and_a_wrong_one_costs_the_turn():
    table = Table(memory=True)
    table.get_ready_for_bos_door()
    asked = table.act("door", "bo")
    assert (asked.asks_house, "bo" in asked.game.homes) == (True, False)

    wrong = table.do(Knock("cake")).game
    assert (wrong.said[0].code, wrong.turns) == ("wrong_house", asked.game.turns + 1)
    assert table.refusal(Knock("boot")).code == "not_now"
    table.act("door", "bo")
    assert table.do(Knock("boot")).game.opened == ["bo"]


def test_a_wrong_guess_costs_a_toy_and_a_card():
    table = Table(clock=False)
    while not (game := table.sight.game).toys:
        table.act("give", next(c for c in game.standing if c not in (game.host, *game.emptied)))
    table.act("ask", "bo")
    assert table.do(moves.ShowToy(game.toys[0])).chores == (
        message("paper_spent_toy", toy=game.toys[0]),
        message("paper_flip", cards=["bo"]),
    )


def test_the_host_refuses_only_while_the_radio_knows_that_all_is_open():
    assert Table().act("give", "ada").chores == (message("paper_open_one"),)
    assert Table(level="little").refusal(moves.Act("give", "ada")).code == "all_open"


def test_a_teachers_hint_names_its_cards_and_her_last_round_ends_well():
    with pytest.raises(Refused, match="no_hint_now"):
        Table(laid=False).obey(orders.GiveHint())
    table = Table(turn_cards=True)
    helped = table.obey(orders.GiveHint())
    assert helped.chores == (message("paper_flip", cards=list(helped.game.hints[0].rules_out)),)
    assert GAME.progress(PINNED, table.state).done == 1

    table.obey(orders.LastRound())
    assert table.do(Done(), moves.Pass()).game.ending == "won"


def any_move(rng, town, sight):
    child, house = rng.choice([*town.child, "nobody"]), rng.choice([*town.house, "nowhere"])
    plain = [Done(), KnowHow(), moves.Roll(), moves.Pass(), moves.Skip(), moves.Tick()]
    return rng.choice(
        [
            *plain,
            *(moves.Act(action, child) for action in ACTIONS),
            *(Knock(house), moves.Place(house), moves.Pick(child), Press(rng.choice(ACTIONS))),
            moves.ShowToy(rng.choice(list(town.toy))),
            moves.Pause(not sight.game.paused),
        ]
    )


def any_order(rng):
    plain = [orders.GiveHint(), orders.MoreTime(), orders.MoreTime(), orders.LastRound()]
    away = orders.Away(tuple(rng.sample(range(4), rng.randrange(3))))
    return rng.choice([*plain, away, orders.Hold(rng.random() < 0.5), orders.Join("pig")])


@pytest.mark.parametrize("level", LEVELS)
def test_whatever_is_tapped_or_ordered_the_game_is_stored_keeps_its_secrets_and_ends(level):
    for number in range(4):
        rng = Random(f"{level} {number}")
        town = random_pack(rng) if number % 2 else STARTER
        flags = ("paper_die", "memory", "place_children", "real_time")
        chosen = {flag: rng.random() < 0.5 for flag in flags}
        state = GAME.start(town, Options(level=level, pets=list(PETS[:2]), **chosen), f"{number}")
        bot = GAME.bot(town, Chance("bot"))
        for count in range(900):
            sight, stored = GAME.see(town, state, None), GAME.state.dump_json(state)
            if sight.game.ending:
                break
            assert GAME.state.validate_json(stored) == state
            other = state.copy()
            other.game = with_other_secrets(rng, town, state.game)
            assert GAME.see(town, other, None) == sight

            move, is_wild, before = bot(sight), count < 120 and rng.random() < 0.5, state
            try:
                if is_wild and rng.random() < 0.05:
                    state = GAME.obey(town, state, any_order(rng), count)
                else:
                    move = any_move(rng, town, sight) if is_wild else move
                    state = GAME.play(town, state, sight.game.up, move, count)
            except Refused:
                assert is_wild, move
            assert GAME.state.dump_json(before) == stored
        assert GAME.outcome(state)
