"""Careful and careless bots foretell how a class will fare, and advise a clock."""

import random

import pytest

from games.town import moves
from games.town.bot import Bot
from games.town.careless import CarelessBot
from games.town.forecast import _WISHES, forecast
from games.town.levels import Options
from games.town.rehearsal import rehearse
from tests.games.town.random_play import random_options
from tests.games.town.random_towns import random_pack
from tests.games.town.towns import STARTER, edited, sound, street

SMALL = street(5, 5)


def test_careless_bots_guess_early_cast_spells_ask_again_and_win_less():
    done = set()

    def watched(town, chance):
        bot = CarelessBot(town, chance)

        def move_for(sight):
            if isinstance(move := bot(sight), moves.Act):
                is_early = move.action == "ask" and len(sight.suspects) > 1
                is_again = move.action == "where" and move.child in sight.asked
                done.add("early" if is_early else "again" if is_again else move.action)
            return move

        return move_for

    options, seeds = Options(memory=True), [str(number) for number in range(20)]
    careless = sum(rehearse(STARTER, options, seed, watched).won for seed in seeds)
    careful = sum(rehearse(STARTER, options, seed, Bot).won for seed in seeds)

    assert done == {"give", "where", "door", "ask", "magic", "early", "again"}
    assert 0 < careless < careful - 3


def test_careless_bots_are_never_refused_and_end_any_game():
    rng = random.Random(5)
    for number in range(30):
        assert rehearse(
            random_pack(rng), random_options(rng), str(number), CarelessBot
        ).radio.ending


def test_a_game_that_ends_in_the_dark_is_played_on_to_see_what_it_needed():
    calm = Options(fairy=False, goblin=False)
    short = rehearse(sound({"rules/minutes_a_turn": 60}), calm, "seed", Bot)
    long = rehearse(sound({"rules/minutes_a_turn": 5}), calm, "seed", Bot)

    assert (short.won, short.radio.turns, long.won) == (False, 10, True)
    assert short.need == long.need
    assert long.need.turns == long.radio.turns - 1
    assert long.seconds == 60 + 35 * long.radio.turns + 25 * 4


@pytest.mark.parametrize(
    ("clock", "field"), [("turns", "minutes_a_turn"), ("real", "real_minutes")]
)
def test_the_clock_that_is_advised_gives_the_share_of_wins_that_was_promised(clock, field):
    town, steps = edited({"rules/clock": clock}, SMALL), []
    first = forecast(town, 20, steps.append)
    tough = first.settings["tough"]
    then = forecast(edited({f"rules/{field}": tough.minutes}, town), 20, steps.append).mixed

    assert first.mixed.won / first.mixed.games > 0.75
    assert first.settings["gentle"].share > first.settings["fair"].share > tough.share
    assert tough.share == pytest.approx(_WISHES["tough"], abs=0.15)
    assert then.won / then.games == pytest.approx(tough.share, abs=0.1)
    assert (steps[0], steps[159]) == (1 / 160, 1)
