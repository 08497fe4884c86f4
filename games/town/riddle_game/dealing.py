"""Deals a riddle, and reckons how long it takes."""

from games.chance import Chance
from games.town.content import Town
from games.town.riddle import deal_riddle, usual_length
from games.town.riddle_game.hinting import await_hint
from games.town.riddle_game.options import Options, Source, cards_wanted, hints_wanted
from games.town.riddle_game.state import State

_TAKES = 12
# These are estimates: no class has been timed.
_SECONDS_A_HINT: dict[Source, int] = {"hear": 25, "earn": 55, "release": 60, "ask": 40}
_SECONDS_A_CARD = 2.5
_SECONDS_TO_BEGIN_AND_END = 30


def start(town: Town, options: Options, seed: str) -> State:
    cards, hints = cards_wanted(town, options), hints_wanted(town, options)
    riddle = deal_riddle(town, seed, cards=cards, hints=hints)
    game = State(
        seed=seed,
        options=options,
        cards=tuple(riddle.suspects),
        owner=riddle.owner,
        script=() if options.source == "ask" else tuple(each.hint for each in riddle.hints),
        first_take=Chance(seed, "take").below(_TAKES),
    )
    game.say("riddle_welcome")
    await_hint(town, game)
    return game


def usual_seconds(town: Town, options: Options) -> float:
    cards = cards_wanted(town, options)
    hints = hints_wanted(town, options) or usual_length(cards)
    turning = cards * _SECONDS_A_CARD
    return _SECONDS_TO_BEGIN_AND_END + turning + hints * _SECONDS_A_HINT[options.source]
