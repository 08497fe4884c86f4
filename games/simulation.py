"""Careful bots play a pack, to measure how often it is won and to find games that can't be."""

from dataclasses import dataclass
from typing import Any

from games.chance import Chance
from games.game import AnyGame
from games.packs.parts import Pack
from games.town.content import Town
from games.town.riddle import deal_riddle

_PLAYERS = 3
_EXTRA_TURNS = 300
# No turn of any game takes this many moves, so a game that does is going round in circles.
_MOVES_A_TURN = 100


@dataclass(frozen=True)
class Trial:
    won: bool
    #: Still not won when played on without the clock.
    stuck: bool
    turns: int
    #: What the game itself tells of it, if anything.
    report: dict[str, Any] | None


def run_trial(game: AnyGame, content: Pack, level: str, seed: str) -> Trial:
    state = game.start(content, game.trial_options(level, _PLAYERS), seed)
    table = _Table(game, content, seed)
    before, state = table.play(state)
    outcome = game.outcome(state)
    report = game.report(content, state) if game.report else None
    if outcome is None:
        return Trial(won=False, stuck=True, turns=_EXTRA_TURNS, report=report)
    later = outcome
    if not outcome.won and game.lift_clock:
        later = game.outcome(table.play(game.lift_clock(before))[1]) or outcome
    stuck = not later.won or later.turns - outcome.turns > _EXTRA_TURNS
    return Trial(won=outcome.won, stuck=stuck, turns=outcome.turns, report=report)


def run_riddle(town: Town, seed: str) -> Trial:
    """Hears the hints, each a turn, and turns the cards. It is won if only the owner is left."""
    riddle = deal_riddle(town, seed)
    turned = {child for hint in riddle.hints for child in hint.rules_out}
    won = [child for child in riddle.suspects if child not in turned] == [riddle.owner]
    report = {
        "owner": riddle.owner,
        "suspects": riddle.suspects,
        "hints": [{"hint": h.hint, "rules_out": list(h.rules_out)} for h in riddle.hints],
    }
    return Trial(won=won, stuck=not won, turns=len(riddle.hints), report=report)


class _Table:
    def __init__(self, game: AnyGame, content: Pack, seed: str) -> None:
        self._game, self._content = game, content
        self._chance = Chance(seed, "table of bots")
        # One bot plays every seat, as all that a table hears is heard by everyone at it.
        self._bot = game.bot(content, Chance(seed, "bot"))

    def play(self, state: object) -> tuple[object, object]:
        """Plays to the end, and gives the states before and after the last move."""
        game, content, before = self._game, self._content, state
        for second in range(_EXTRA_TURNS * _MOVES_A_TURN):
            if not (due := game.due(state)):
                break
            seat = due[0] if len(due) == 1 else self._chance.pick(due)
            move = self._bot(game.see(content, state, seat))
            before, state = state, game.play(content, state, seat, move, second)
        return before, state
