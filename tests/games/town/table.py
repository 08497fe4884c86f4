"""A game of Lost Pets for tests, played by someone who may peep, move pieces and load the die."""

from dataclasses import replace

import pytest

from games.chance import Chance
from games.messages import Refused
from games.town import moves
from games.town.game import GAME
from games.town.levels import Options
from games.town.state import Gift
from tests.games.town.towns import STARTER


class Table:
    def __init__(self, town=STARTER, seed="test", **options):
        self.town = town
        self.state = GAME.start(town, Options(**options), str(seed))

    radio = property(lambda self: self.state.radio)
    board = property(lambda self: self.state.board)
    secrets = property(lambda self: self.state.radio.secrets)
    sight = property(lambda self: GAME.see(self.town, self.state, 0))

    @property
    def heard(self):
        return [line.code for line in self.sight.just_said]

    def line(self, code):
        return next(line.values for line in self.sight.just_said if line.code == code)

    def after(self, move, draws=0, *, seat=None, now=0):
        """The state that the move leads to, when so many draws are thrown away first."""
        state = self.state.copy()
        state.radio.draws += draws
        return GAME.play(self.town, state, state.up if seat is None else seat, move, now)

    def play(self, move, visitor=None, *, until=lambda state: True, **how):
        """Makes the move with the first luck that brings just this visitor, or none."""
        for draws in range(5000):
            state = self.after(move, draws, **how)
            if visitor_of(state) == visitor and until(state):
                self.state = state
                return self
        raise AssertionError(f"{move} never brings {visitor}")

    def refusal(self, move, **how):
        with pytest.raises(Refused) as caught:
            self.after(move, **how)
        return caught.value.message

    def roll(self, *faces, now=0):
        return self.play(moves.Roll(), until=lambda s: s.board.faces == list(faces), now=now)

    def at(self, house):
        """The pet that is up has ended its walk in this house."""
        self.board.pets[self.state.up] = house
        return self.roll(1).play(moves.Go(house)) if self.state.phase == "roll" else self

    def meet(self, child):
        return self.at(self.board.children[child])

    def do(self, action, child, visitor=None):
        return self.meet(child).play(moves.Act(action, child), visitor)

    def wait(self, visitor=None):
        """A turn in which nothing is done."""
        return self.at(self.state.here).play(moves.Pass(), visitor)

    def stand(self, **houses):
        self.board.children |= houses
        self.radio.forest = [child for child in self.radio.forest if child not in houses]
        return self

    def hand(self, child, *gifts):
        gifts = {**self.secrets.gifts, child: tuple(Gift(*gift) for gift in gifts)}
        self.radio.secrets = replace(self.secrets, gifts=gifts)
        return self

    def ready_door(self, child):
        """The child has said where it lives and stands there, and the key is in the toolbox."""
        home = self.radio.known_homes[child] = self.secrets.homes[child]
        self.radio.keys.append(home)
        return self.stand(**{child: home})

    def open_door(self, child):
        return self.ready_door(child).do("door", child)

    def guess(self, child, toy="teddy"):
        self.radio.toys += [] if toy in self.radio.toys else [toy]
        return self.do("ask", child).play(moves.ShowToy(toy))

    @property
    def guests(self):
        return [child for child in self.radio.shirts if child != self.radio.host]

    def resident(self, house):
        return next(child for child, home in self.secrets.homes.items() if home == house)

    def holder(self, kind, thing):
        hands = self.secrets.gifts.items()
        return next((child for child, gifts in hands if Gift(kind, thing) in gifts), None)

    def hear_every_hint(self):
        for child in self.guests:
            if len(self.radio.suspects) > 1:
                self.open_door(child)
        return self.radio.hints

    def let_the_bot_play(self):
        bot = GAME.bot(self.town, Chance("bot"))
        for _ in range(3000):
            if self.state.phase != "over":
                self.state = self.after(bot(self.sight))
        return self.radio.ending


def visitor_of(state):
    codes = [line.code for line in state.radio.said[state.fresh :]]
    return next((code for code in codes if code.startswith(("fairy_", "goblin_"))), None)


def deals(town=STARTER, count=40, **options):
    return [Table(town, seed, **options) for seed in range(count)]
