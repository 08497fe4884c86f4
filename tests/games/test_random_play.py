"""What holds for every game, however it is played. Only `Refused` may ever be raised."""

import random
from collections import Counter
from dataclasses import replace
from typing import get_args

import pytest

from games.chance import Chance
from games.players import LEVELS
from games.registry import GAMES
from games.town.checks import check
from games.town.levels import Options
from games.town.rehearsal import _without_clock
from games.town.riddle import deal_riddle
from games.town.state import Phase
from tests.games.random_games import attempt, kit, played
from tests.games.town import truth
from tests.games.town.random_towns import random_draft, random_pack
from tests.games.town.towns import STARTER, sound

COUNT = dict.fromkeys(GAMES, 36) | {"town": 90}
each_game = pytest.mark.parametrize("key", GAMES)
TOWN = GAMES["town"]


@pytest.fixture(autouse=True, scope="module")
def forget_the_games():
    """Kept, they would slow every later garbage collection of the run."""
    yield
    played.cache_clear()


def all_played(key):
    return [played(key, number) for number in range(COUNT[key])]


@each_game
def test_the_games_try_every_kind_of_move_and_meet_refusals_and_endings(key):
    steps = [step for one in all_played(key) for step in one.steps]
    made = {type(step.move).__name__ for step in steps if not step.refusal}
    kinds = {kind["$ref"].split("/")[-1] for kind in GAMES[key].move.json_schema()["oneOf"]}
    assert made == kinds
    assert 0.05 < sum(bool(step.refusal) for step in steps) / len(steps) < 0.6
    assert any(step.after and GAMES[key].outcome(step.after) for step in steps)


@each_game
def test_a_move_never_changes_the_state_that_it_is_given(key):
    for one in all_played(key):
        for step in one.steps:
            assert GAMES[key].state.dump_json(step.before) == step.stored, (one.seed, step.move)


@each_game
def test_states_and_moves_survive_being_stored(key):
    game = GAMES[key]
    for one in all_played(key):
        for step in one.allowed:
            assert game.state.validate_json(step.stored) == step.before, one.seed
            assert game.move.validate_json(game.move.dump_json(step.move)) == step.move


@each_game
def test_the_seed_and_the_log_replay_a_game_even_across_restarts(key):
    game = GAMES[key]
    for one in all_played(key):
        content = game.content.model_validate_json(one.content.model_dump_json())
        options = game.options.model_validate_json(one.options.model_dump_json())
        state = game.start(content, options, one.seed)
        for number, step in enumerate(one.allowed):
            if number % 5 == 0:
                state = game.state.validate_json(game.state.dump_json(state))
            state = game.play(content, state, step.seat, step.move, step.now)
            assert state == step.after, (one.seed, step.move)


@each_game
def test_nothing_secret_shows_in_a_sight_a_refusal_or_the_bots_suggestion(key):
    game, rng, differing, tried = GAMES[key], random.Random(1), 0, 0
    for one in all_played(key):
        for step in one.steps:
            state, seat = step.before, step.seat
            other = kit(key).with_other_secrets(rng, one.content, state)
            differing, tried = differing + (other != state), tried + 1
            other = _reseeded(other)
            sight, its_sight = (game.see(one.content, each, seat) for each in (state, other))
            assert sight == its_sight, one.seed
            for asked in (game.due, game.moment, game.outcome):
                assert asked(state) == asked(other), one.seed
            refusal = attempt(key, one.content, other, seat, step.move, step.now)[1]
            assert refusal == step.refusal, (one.seed, step.move)
            if seat in game.due(state) and tried % 5 == 0:
                bots = [game.bot(one.content, Chance("bot")) for _ in range(2)]
                assert bots[0](sight) == bots[1](its_sight), one.seed
    assert differing > 0.8 * tried


def _reseeded(state):
    if hasattr(state, "radio"):
        return replace(state, radio=replace(state.radio, seed="another"))
    return replace(state, seed="another")


def _finish(game, content, state, now):
    """A bot that has seen nothing of the game so far takes over. It is never refused."""
    chance = Chance("finish")
    bot = game.bot(content, chance)
    for second in range(3000):
        if not (due := game.due(state)):
            break
        seat = chance.pick(due)
        state = game.play(content, state, seat, bot(game.see(content, state, seat)), now + second)
    return game.outcome(state)


@each_game
def test_from_any_state_the_bot_ends_the_game(key):
    rng = random.Random(2)
    for one in all_played(key):
        for step in rng.sample(one.steps, 2):
            assert _finish(GAMES[key], one.content, step.before, step.now), one.seed


def test_without_the_clock_any_town_with_a_toy_left_is_won():
    rng = random.Random(3)
    for one in all_played("town"):
        going = [step for step in one.steps if step.before.phase != "over"]
        for step in [*rng.sample(going, 2), going[-1]]:
            assert step.before.radio.toys_left
            outcome = _finish(TOWN, one.content, _without_clock(step.before), step.now)
            assert outcome, one.seed
            assert outcome.won, one.seed


def test_every_hint_and_all_advice_is_true_and_no_piece_is_lost():
    heard, phases = Counter(), set()
    for one in all_played("town"):
        for step in one.allowed:
            heard.update(truth.check_lines(one.content, step.before, step.after))
            truth.check_pieces(one.content, step.after)
            phases.add(step.after.phase)
    # Where one child holds every key, the others have every kind of advice to give.
    town = sound({f"houses/{house}/key_holder": "bo" for house in STARTER.house})
    for seed in map(str, range(30)):
        state, bot = TOWN.start(town, Options(), seed), TOWN.bot(town, Chance(seed))
        while TOWN.due(state):
            move = bot(TOWN.see(town, state, state.up))
            before, state = state, TOWN.play(town, state, state.up, move, 0)
            heard.update(truth.check_lines(town, before, state))
    assert phases == set(get_args(Phase))
    assert heard["hint"] > 50
    assert {"advice_key", "advice_toy", "advice_friend", "advice_visit"} <= set(heard)


def test_any_draft_can_be_checked_and_a_good_share_of_them_fail():
    rng = random.Random(4)
    failing = [any(p.severity == "error" for p in check(random_draft(rng))) for _ in range(100)]
    assert 10 < sum(failing) < 90


@pytest.mark.parametrize("batch", range(2))
def test_a_town_that_passes_its_checks_is_dealt_on_every_level_with_its_pins(batch):
    rng = random.Random(f"dealing {batch}")
    for number in range(60):
        town = random_pack(rng)
        for level in LEVELS:
            state = TOWN.start(town, Options(level=level), f"{number}")
            truth.check_pieces(town, state)
            truth.check_deal(town, state)
        riddle = deal_riddle(town, f"{number}")
        turned = [child for hint in riddle.hints for child in hint.rules_out]
        assert sorted([*turned, riddle.owner]) == sorted(riddle.suspects)
        assert len(riddle.suspects) >= 3
