"""Late players, players who go, and the teacher's orders, in any state of any game."""

import random

import pytest

from games import orders
from games.chance import Chance
from games.messages import Refused
from games.players import PETS
from games.registry import GAMES
from games.town.rehearsal import _without_clock
from tests.games.random_games import played
from tests.games.town import truth

each_game = pytest.mark.parametrize("key", GAMES)
TOWN, POUCH = GAMES["town"], GAMES["pouch"]


@pytest.fixture(autouse=True, scope="module")
def forget_the_games():
    yield
    played.cache_clear()


def under_way(key, each=3):
    """(content, state, pets) from the midst of random games."""
    rng = random.Random(key)
    for one in (played(key, number) for number in range(14)):
        going = [step.before for step in one.steps if not GAMES[key].outcome(step.before)]
        for state in rng.choices(going, k=each):
            yield one.content, state, one.options.pets


def play_on(game, content, state):
    """Gives the state at the end, and the seats that moved."""
    chance, moved = Chance("on"), set()
    bot = game.bot(content, chance)
    for second in range(3000):
        if not (due := game.due(state)):
            break
        moved.add(seat := chance.pick(due))
        state = game.play(content, state, seat, bot(game.see(content, state, seat)), second)
    assert game.outcome(state)
    return state, moved


@each_game
def test_a_game_ends_without_those_who_are_away(key):
    game, rng = GAMES[key], random.Random(1)
    for content, state, pets in under_way(key):
        away = tuple(rng.sample(range(len(pets)), rng.randrange(len(pets))))
        _, moved = play_on(game, content, game.obey(content, state, orders.Away(away), 0))
        assert not moved & set(away)


@each_game
def test_nothing_happens_while_everybody_is_away_or_nobody(key):
    for content, state, pets in under_way(key):
        for away in (tuple(range(len(pets))), ()):
            assert GAMES[key].obey(content, state, orders.Away(away), 0) == state


@each_game
def test_one_who_comes_back_and_one_who_comes_late_both_play(key):
    game, content = GAMES[key], played(key, 0).content
    state = game.start(content, game.trial_options("medium", 2), "seed")
    for order in (orders.Away((0,)), orders.Join(PETS[2]), orders.Away(())):
        state = game.obey(content, state, order, 0)
    assert play_on(game, content, state)[1] == {0, 1, 2}


@pytest.mark.parametrize(
    ("key", "players", "pet", "code"),
    [
        ("town", 4, PETS[5], "table_is_full"),
        ("town", 2, PETS[0], "pet_is_taken"),
        ("pouch", 2, PETS[1], "pet_is_taken"),
    ],
)
def test_a_pet_joins_only_once_and_only_where_there_is_room(key, players, pet, code):
    game, content = GAMES[key], played(key, 0).content
    state = game.start(content, game.trial_options("medium", players), "seed")
    with pytest.raises(Refused) as refused:
        game.obey(content, state, orders.Join(pet), 0)
    assert refused.value.message.code == code


@each_game
def test_a_last_round_is_one_turn_each_at_most_and_ends_well(key):
    game = GAMES[key]
    for content, state, pets in under_way(key):
        turns = game.see(content, state, None).turns
        ordered = game.obey(content, state, orders.LastRound(), 0)
        assert game.progress(content, ordered).is_last_round
        end, _ = play_on(game, content, ordered)
        assert game.outcome(end).won
        has_free_turn = key == "town" and state.radio.free_turn
        assert game.outcome(end).turns - turns <= len(pets) + has_free_turn
        assert game.progress(content, end).done == game.progress(content, end).of


@each_game
def test_more_time_calls_off_a_last_round(key):
    game = GAMES[key]
    for content, state, _ in under_way(key, each=1):
        for order in (orders.LastRound(), orders.MoreTime()):
            state = game.obey(content, state, order, 0)
        assert not game.progress(content, state).is_last_round


def test_more_time_turns_the_clock_back_two_hours_but_not_into_the_night():
    town = played("town", 0).content
    state = TOWN.start(town, TOWN.trial_options("medium", 2), "seed")
    for before, after in [(17 * 60, 15 * 60), (9 * 60, 8 * 60)]:
        state.radio.minutes = before
        assert TOWN.obey(town, state, orders.MoreTime(), 0).radio.minutes == after


def test_the_teachers_hints_are_true_never_repeat_and_leave_a_town_that_is_won():
    given = 0
    for town, state, _ in under_way("town"):
        if state.phase == "place":
            continue
        for _ in range(2):
            before, state = state, TOWN.obey(town, state, orders.GiveHint(), 0)
            given += len(state.radio.hints) - len(before.radio.hints)
            assert state.radio.secrets.owner in state.radio.suspects
            truth.check_pieces(town, state)
        end, _ = play_on(TOWN, town, _without_clock(state))
        told = [each.hint for each in end.radio.hints]
        assert end.radio.ending == "won"
        assert len(set(told)) == len(told)
    assert given > 20


def test_a_hint_takes_wrong_pouches_away_and_never_the_right_one():
    feeling = [each for each in under_way("pouch", each=6) if each[1].phase == "feeling"]
    assert {state.race for _, state, _ in feeling} == {True, False}
    for content, state, _ in feeling:
        for _ in range(5):
            state = POUCH.obey(content, state, orders.GiveHint(), 0)
        left = [p.figure for at, p in enumerate(state.pouches) if at not in state.taken_away]
        assert left == [state.card]
        assert not {player.holding for player in state.players} & set(state.taken_away)


def test_what_all_may_know_holds_no_hidden_outline():
    holding = [
        (content, state)
        for content, state, _ in under_way("pouch", each=6)
        if any(player.holding is not None for player in state.players)
    ]
    assert holding
    assert not any(POUCH.see(content, state, None).in_hand for content, state in holding)


def test_turns_that_bring_nothing_count_as_stalled():
    town = played("town", 0).content
    state = TOWN.start(town, TOWN.options(level="little"), "seed")
    for _ in range(3):
        for move in ({"do": "roll"}, {"do": "go", "house": state.here}, {"do": "pass"}):
            if state.phase == "fairy":
                state = TOWN.play(
                    town, state, state.up, TOWN.move.validate_python({"do": "pass"}), 0
                )
            state = TOWN.play(town, state, state.up, TOWN.move.validate_python(move), 0)
    assert TOWN.progress(town, state).stalled == 3
