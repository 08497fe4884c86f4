"""A game with real pouches for tests."""

import pytest

from games.messages import Refused
from games.pouch.content import Pouches
from games.pouch.moves import GoOn, Youngest
from games.pouch.real.game import GAME
from games.pouch.real.moves import Judge
from games.pouch.real.options import Options
from tests.games.pouch.table import STARTER

PHOTO = f"{'a' * 64}.jpg"


def without_outlines(count):
    """Things with only a photo, and one with only a word."""
    things = [{"id": f"thing{n}", "name": f"thing {n}", "photo": PHOTO} for n in range(count - 1)]
    return Pouches(title="Nuts", figures=[*things, {"id": "word", "name": "conker"}])


class RealTable:
    def __init__(self, content=STARTER, seed="test", **options):
        self.content, self.now = content, 0
        self.state = GAME.start(content, Options(**options), seed)

    @property
    def sight(self):
        return GAME.see(self.content, self.state, None)

    def play(self, *moves, after=0):
        for move in moves:
            self.now += after
            self.state = GAME.play(self.content, self.state, 0, move, self.now)
        return self

    def obey(self, order):
        self.state = GAME.obey(self.content, self.state, order, self.now)
        return self

    def refusal(self, move):
        with pytest.raises(Refused) as caught:
            self.play(move)
        return caught.value.message.code

    def begin(self):
        self.play(GoOn())
        return self.play(Youngest(pet="cat")) if self.state.step == "youngest" else self

    def turn(self, *, matches=True):
        return self.play(Judge(matches=matches), GoOn())

    @property
    def rows(self):
        return [len(player.row) for player in self.sight.players]
