"""A game of Feel & Find for tests, played by someone who may peep into the pouches."""

from importlib.resources import files

import pytest

from games.messages import Refused
from games.pouch import moves
from games.pouch.content import Pouches
from games.pouch.game import GAME
from games.pouch.options import Options
from games.pouch.race import _SIGNAL_SECONDS

STARTER = Pouches.model_validate_json(
    files("authoring").joinpath("starters/pouch.json").read_bytes()
)


class Table:
    def __init__(self, content=STARTER, seed="test", **options):
        self.content = content
        self.state = GAME.start(content, Options(**options), seed)

    def play(self, seat, move, now=0):
        self.state = GAME.play(self.content, self.state, seat, move, now)
        return self

    def refusal(self, seat, move, now=0):
        with pytest.raises(Refused) as caught:
            GAME.play(self.content, self.state, seat, move, now)
        return caught.value.message.code

    def see(self, seat=0):
        return GAME.see(self.content, self.state, seat)

    @property
    def due(self):
        return GAME.due(self.state)

    @property
    def rows(self):
        return [len(player.row) for player in self.state.players]

    def begin(self):
        """The first seat starts, or everyone joins hands."""
        if self.state.phase == "youngest":
            self.play(0, moves.Youngest(pet=self.state.players[0].pet))
        while self.state.phase == "joining":
            self.play(self.due[0], moves.JoinHands(), now=-_SIGNAL_SECONDS)
        return self

    def place_of(self, *, right):
        pouches = enumerate(self.state.pouches)
        return next(at for at, pouch in pouches if (pouch.figure == self.state.card) == right)

    def open(self, *, right, seat=None):
        seat = self.due[0] if seat is None else seat
        self.play(seat, moves.Take(pouch=self.place_of(right=right)))
        return self.play(seat, moves.Open())

    def go_on(self):
        """In a race, early enough for the signal to be over at the time 0."""
        return self.play(self.due[0], moves.GoOn(), now=-_SIGNAL_SECONDS * self.state.race)

    def turn(self, *, right, seat=None):
        return self.begin().open(right=right, seat=seat).go_on()

    def find_everything(self):
        while self.due:
            self.turn(right=True)
        return self
