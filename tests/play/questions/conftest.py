"""Rooms that stand at a question."""

import pytest

from games.chance import Chance
from games.registry import AT_A_REAL_TABLE, ON_SCREEN
from games.town.moves import Answer
from tests.games.town.asking.packs import SPIDER
from tests.play.classes.conftest import teacher  # noqa: F401

each_way = pytest.mark.parametrize("way", [ON_SCREEN, AT_A_REAL_TABLE, "riddle"])


@pytest.fixture
def spider(publish):
    return publish(SPIDER)


def at_a_question(game, town, state):
    bot = game.bot(town, Chance("to the door"))
    while not isinstance(move := bot(game.see(town, state, None)), Answer):
        state = game.play(town, state, game.due(state)[0], move, 0)
    return state


def answer(device, text):
    sight = getattr(device.sight, "game", device.sight)
    return device.tap(Answer(next(a.place for a in sight.question.answers if a.text == text)))
