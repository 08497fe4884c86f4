import random

import pytest

from games.chance import Chance
from games.pouch.content import Figure, Pouches
from games.pouch.game import GAME
from tests.games.pouch.random_play import random_options
from tests.games.pouch.table import STARTER, Table


def openings_of_a_bot_game(table, rng):
    # The bot is given no pack: sight must be enough.
    bot = GAME.bot(Pouches(), Chance("bot"))
    openings = []
    for second in range(2000):
        if not table.due:
            return openings
        seat = rng.choice(table.due)
        sight = table.see(seat)
        openings += [sight.opening.is_right] if sight.opening else []
        table.play(seat, GAME.move.validate_json(GAME.move.dump_json(bot(sight))), now=second)
        assert GAME.state.validate_json(GAME.state.dump_json(table.state)) == table.state
    pytest.fail("the game didn't end")


@pytest.mark.parametrize("seed", range(20))
def test_the_bot_never_opens_a_wrong_pouch_in_turns_or_in_the_race(seed):
    rng = random.Random(seed)
    table = Table(seed=str(seed), **random_options(rng).model_dump())
    assert set(openings_of_a_bot_game(table, rng)) == {True}


@pytest.mark.parametrize("race", [False, True])
def test_the_bot_finishes_a_game_of_figures_that_feel_the_same(race):
    star = STARTER.outlines["star"]
    pack = Pouches(figures=[Figure(id=name, outline=star) for name in "abcd"])
    openings = openings_of_a_bot_game(Table(pack, race=race), random.Random(0))
    assert False in openings
