"""Careful bots play a pack, to measure how often it is won and to find games that can't be."""

from dataclasses import dataclass
from typing import Any

from games.chance import Chance
from games.game import AnyGame, Outcome
from games.packs.parts import Pack
from games.town.content import Town
from games.town.rehearsal import rehearse
from games.town.riddle import deal_riddle
from games.town.riddle_audit import Audit, audit
from games.town.state import HintGiven

_PLAYERS = 3
_MOST_TURNS = 300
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
    #: Only a riddle has one.
    audit: Audit | None = None


def run_trial(game: AnyGame, content: Pack, level: str, seed: str) -> Trial:
    options = game.trial_options(level, _PLAYERS)
    if isinstance(content, Town):
        played = rehearse(content, options, seed, game.bot)
        radio = played.radio
        report = _report(radio.secrets.owner, list(radio.shirts), radio.hints)
        return Trial(won=played.won, stuck=not played.need, turns=radio.turns, report=report)

    state, chance = game.start(content, options, seed), Chance(seed, "table of bots")
    # One bot plays every seat, as all that a table hears is heard by everyone at it.
    bot = game.bot(content, Chance(seed, "bot"))
    for second in range(_MOST_TURNS * _MOVES_A_TURN):
        if not (due := game.due(state)):
            break
        seat = due[0] if len(due) == 1 else chance.pick(due)
        state = game.play(content, state, seat, bot(game.see(content, state, seat)), second)
    outcome = game.outcome(state) or Outcome(won=False, turns=_MOST_TURNS)
    return Trial(won=outcome.won, stuck=not outcome.won, turns=outcome.turns, report=None)


def run_riddle(town: Town, seed: str) -> Trial:
    """Hears the hints, each a turn, and turns the cards. It is won if only the owner is left."""
    riddle = deal_riddle(town, seed)
    found = audit(town, riddle)
    won = found.left == [riddle.owner]
    report = _report(riddle.owner, riddle.suspects, riddle.hints)
    return Trial(won=won, stuck=not won, turns=len(riddle.hints), report=report, audit=found)


def _report(owner: str, suspects: list[str], hints: list[HintGiven]) -> dict[str, Any]:
    told = [{"hint": each.hint, "rules_out": list(each.rules_out)} for each in hints]
    return {"owner": owner, "suspects": suspects, "hints": told}
