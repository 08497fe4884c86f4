"""How long a game lasts. The figures are a judgement, and were not measured on children."""

from math import ceil

from games.pouch.content import Pouches
from games.pouch.options import LEVEL_RULES, Options

_SECONDS_TO_BEGIN, _SECONDS_TO_PRACTISE = 45, 20
# A turn is showing the card and the opened pouch, and feeling about half of the pouches.
_SECONDS_A_TURN, _SECONDS_A_POUCH = 20, 5
_TURNS_A_CARD = {"little": 1.2, "easy": 1.3, "medium": 1.5, "hard": 1.9}


def usual_seconds(content: Pouches, options: Options) -> float:
    rules, players = LEVEL_RULES[options.level], len(options.pets)
    figures = len(options.chosen) or len(content.figures)
    pouches = min(options.pouches or len(options.chosen) or rules.pouches, figures)
    cards = figures if options.swapping or options.chosen else pouches
    turns = cards * (_TURNS_A_CARD[options.level] if options.score else 1)
    if not options.race:
        turns = players * ceil(turns / players)
    if rules.fixed_rounds and options.score:
        turns = players * (options.rounds or rules.fixed_rounds)
    elif options.rounds:
        turns = min(turns, players * options.rounds)
    practice = _SECONDS_TO_PRACTISE * pouches if options.practise else 0
    return _SECONDS_TO_BEGIN + practice + turns * (_SECONDS_A_TURN + _SECONDS_A_POUCH * pouches)
