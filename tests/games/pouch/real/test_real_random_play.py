"""What holds at a real table, whatever is tapped or ordered. Only `Refused` may be raised."""

import itertools
import random
from collections import Counter
from contextlib import suppress
from functools import cache
from typing import get_args

from games import orders
from games.chance import Chance
from games.messages import Refused
from games.players import PETS
from games.pouch.content import Pouches
from games.pouch.real import moves
from games.pouch.real.game import GAME
from games.pouch.real.options import Options
from games.pouch.real.state import Quality
from tests.games.pouch.random_play import random_options
from tests.games.pouch.real.table import without_outlines
from tests.games.pouch.table import STARTER

PACKS = [
    STARTER,
    without_outlines(2),
    Pouches(title="Both", figures=[*STARTER.figures[:3], *without_outlines(22).figures]),
]
SEARCHING = ("finding", "hunting", "describing", "naming", "joining", "called")


def options_for(rng, content):
    chosen = random_options(rng).model_dump()
    if rng.random() < 0.25:
        chosen |= {"pets": ["cat"], "race": False, "first_hand": rng.choice(["left", "right"])}
    if rng.random() < 0.3:
        some = rng.sample(list(content.figure), rng.randint(2, len(content.figures)))
        chosen |= {"pick": "chosen", "chosen": some}
    way = "pouches" if chosen["race"] else rng.choice(["pouches", "bag", "describe"])
    return Options(**chosen, way=way)


def any_tap(rng, sight):
    figure = rng.choice([*(each.id for each in (*sight.hidden, *sight.spares)), "nothing"])
    pet = rng.choice(PETS)
    by_step = {
        "gather": [moves.Missing()],
        "missing": [moves.LeaveOut(figure=figure)],
        "practice": [moves.Practise(figure=figure)],
        "youngest": [moves.Youngest(pet=pet)],
        "hunting": [moves.Call(pet=pet)],
        "describing": [moves.Describe(quality=rng.choice(get_args(Quality)))],
        "naming": [moves.Guess(figure=figure)],
        "finding": [moves.Judge(matches=False)],
        "called": [moves.Judge(matches=False)],
        "shown": [moves.CameOut(figure=figure)],
        "any": [moves.GoOn(), moves.Help(), moves.Skip(), moves.Pause(), moves.StillHere()],
    }
    step = rng.choice([sight.step, sight.step, "any", rng.choice(list(by_step))])
    return rng.choice(by_step.get(step, by_step["any"]))


def any_order(rng, sight):
    away = tuple(seat for seat in range(len(sight.players)) if rng.random() < 0.3)
    others = [orders.Hold(), orders.GiveHint(), orders.MoreTime(), orders.LastRound()]
    return rng.choice([orders.Join(rng.choice(PETS)), orders.Away(away), *others])


def applied(content, state, told, now):
    if hasattr(told, "order"):
        return GAME.obey(content, state, told, now)
    return GAME.play(content, state, 0, told, now)


@cache
def played(number):
    """The pack, the options, each state, and the log that leads from one to the next."""
    rng, content = random.Random(number), PACKS[number % len(PACKS)]
    options = options_for(rng, content)
    states, log = [GAME.start(content, options, str(number))], []
    bot = GAME.bot(content, Chance(str(number)))
    for now in range(5000):
        if GAME.outcome(states[-1]):
            break
        sight, luck = GAME.see(content, states[-1], None), rng.random()
        if now > 80 or luck < 0.45:
            # The careful table is never refused.
            states.append(applied(content, states[-1], told := bot(sight), now))
            log.append((told, now))
            continue
        told = any_order(rng, sight) if luck > 0.95 else any_tap(rng, sight)
        with suppress(Refused):
            states.append(applied(content, states[-1], told, now))
            log.append((told, now))
    return content, options, states, log


def all_played():
    return map(played, range(45))


def test_every_game_ends_and_every_kind_of_move_and_order_is_made():
    assert all(
        GAME.outcome(states[-1]) and not GAME.due(states[-1]) for *_, states, _ in all_played()
    )
    made = {type(told).__name__ for *_, log in all_played() for told, _ in log}
    schemas = (GAME.move.json_schema(), orders.ORDER.json_schema())
    assert made == {kind["$ref"].split("/")[-1] for each in schemas for kind in each["oneOf"]}


def test_the_seed_and_the_log_replay_a_game_even_across_restarts():
    for number, (content, options, states, log) in enumerate(all_played()):
        state = GAME.start(content, options, str(number))
        for (told, now), expected in zip(log, states[1:], strict=True):
            state = applied(
                content, GAME.state.validate_json(GAME.state.dump_json(state)), told, now
            )
            assert state == expected, number


def test_the_game_keeps_to_what_the_screen_has_told_the_players_to_hide():
    """The test keeps its own bag, from the pictures alone."""
    for number, (content, _, states, _) in enumerate(all_played()):
        bag, on_the_table = set(), set()
        for state, after in itertools.pairwise(states):
            sight, moves_on = GAME.see(content, state, None), state.step != after.step
            if sight.step in ("gather", "missing"):
                bag = {figure.id for figure in sight.hidden}
                on_the_table = bag | {figure.id for figure in sight.spares}
            elif sight.step == "swap" and moves_on:
                bag -= {figure.id for figure in sight.coming_out}
                bag |= {figure.id for figure in sight.going_in}
            elif sight.verdict and moves_on and sight.verdict.thing_stays_out:
                bag.discard(sight.card.id)
            elif sight.step in SEARCHING:
                assert bag == {figure.id for figure in sight.hidden}, number
                assert bag <= on_the_table, number
                assert state.table.card in bag, number


def test_a_new_step_makes_earlier_taps_stale_and_somebody_is_always_due():
    for number, (*_, states, _) in enumerate(all_played()):
        for state, after in itertools.pairwise(states):
            assert GAME.due(state), number
            assert GAME.moment(after) >= GAME.moment(state) + (after.step != state.step), number


def test_no_card_is_lost_and_each_hand_meets_the_same_things():
    compared = 0
    for number, (content, options, states, log) in enumerate(all_played()):
        sight = GAME.see(content, states[-1], None)
        found = Counter(s.figure for s in sight.searches if s.result in ("alone", "helped"))
        won = Counter(card.id for player in sight.players for card in player.row)
        assert found <= won if options.race else found == won, number
        if options.first_hand and not any(isinstance(told, orders.LastRound) for told, _ in log):
            tried = set(
                zip(sight.hands_of_searches, (s.figure for s in sight.searches), strict=True)
            )
            assert tried == {(hand, thing) for hand in ("left", "right") for _, thing in tried}, (
                number
            )
            compared += 1
    assert compared > 5
