"""Bots play one game to its end, and on past dark, to learn how long a day it would have taken."""

from collections.abc import Callable
from dataclasses import dataclass

from games.chance import Chance
from games.town import moves
from games.town.content import Town
from games.town.day import SECONDS_A_HINT, SECONDS_A_TURN, SECONDS_TO_BEGIN
from games.town.dealing import start
from games.town.levels import Options
from games.town.radio.guessing import WRONG_GUESS_MINUTES
from games.town.radio.magic import CLOCK_SPELL_MINUTES
from games.town.rules import advance
from games.town.sight import Sight
from games.town.state import DARK, MORNING, Radio, State

_Player = Callable[[Sight], moves.Move]

_EXTRA_TURNS = 300
# No turn takes this many moves, so a game that does is going round in circles.
_MOST_MOVES = _EXTRA_TURNS * 100
_ROLL = moves.Roll()
_COSTS = {"wrong_guess": WRONG_GUESS_MINUTES, "spell_clock": -CLOCK_SPELL_MINUTES}


@dataclass(frozen=True)
class Need:
    """What a game that was won, in time or not, took of the day."""

    #: Those that take time, before the last.
    turns: int
    #: To wrong guesses and the goblin, less what a spell won back.
    lost_minutes: int
    #: Real ones, during which a real clock runs.
    seconds: int


@dataclass(frozen=True)
class Rehearsed:
    #: As the game ended, or as it was given up.
    radio: Radio
    #: None if no day would have been long enough.
    need: Need | None

    @property
    def won(self) -> bool:
        return self.radio.ending == "won"

    @property
    def seconds(self) -> int:
        return SECONDS_TO_BEGIN + _seconds(self.radio.turns, self.radio)


def rehearse(
    town: Town, options: Options, seed: str, player_of: Callable[[Town, Chance], _Player]
) -> Rehearsed:
    # One bot plays every seat, as all that a table hears is heard by everyone at it.
    game, player = start(town, options, seed), player_of(town, Chance(seed, "bot"))
    at_dark: Radio | None = None
    paid_turns = lost_minutes = 0
    dusk, is_real = _one_move_from_dark(town, options), options.real_time
    for _ in range(_MOST_MOVES):
        radio = game.radio
        if radio.ending or radio.turns > (at_dark.turns if at_dark else 0) + _EXTRA_TURNS:
            break
        move = _ROLL if game.phase == "roll" else player(Sight(town, game))
        turns, is_free = radio.turns, radio.free_turn
        # Copying is slow, so the state is kept to go on from only when dark is near.
        before = game.copy() if not at_dark and radio.minutes >= dusk else None
        advance(town, game, game.up, move, _seconds(turns, radio) if is_real else 0)
        if before and radio.ending == "dark":
            at_dark, game = radio, _without_clock(before)
            advance(town, game, game.up, move, 0)
        if game.radio.turns > turns and not game.radio.ending:
            paid_turns += not is_free
            lost_minutes += _lost_minutes(game)
    need = Need(paid_turns, lost_minutes, _seconds(paid_turns, game.radio))
    return Rehearsed(at_dark or game.radio, need if game.radio.ending == "won" else None)


def _without_clock(before: State) -> State:
    game = before.copy()
    game.radio.options = game.radio.options.model_copy(update={"clock": False})
    return game


def _one_move_from_dark(town: Town, options: Options) -> int:
    if options.real_time:
        return MORNING
    return (
        DARK - town.rules.minutes_a_turn - WRONG_GUESS_MINUTES - options.difficulty.stolen_minutes
    )


def _lost_minutes(game: State) -> int:
    lost = 0
    for line in game.radio.said[game.fresh :]:
        if line.code == "goblin_time":
            lost += game.radio.options.difficulty.stolen_minutes
        else:
            lost += _COSTS.get(line.code, 0)
    return lost


def _seconds(turns: int, radio: Radio) -> int:
    return SECONDS_A_TURN * turns + SECONDS_A_HINT * len(radio.hints)
