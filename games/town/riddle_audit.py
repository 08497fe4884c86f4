"""Solves a dealt riddle from its hints alone, and takes nothing on trust from the dealer."""

from dataclasses import dataclass

from games.town.content import Town
from games.town.hints import true_of
from games.town.riddle import Riddle


@dataclass(frozen=True)
class Audit:
    #: Hints that are not true of the owner.
    untrue: int
    #: Hints that rule out none of the cards that are still up.
    idle: int
    #: Hints that are said to turn other cards than they do.
    misdealt: int
    #: Hints that fit the owner and no other card, and so would do by themselves.
    giveaways: int
    #: The cards that all the hints are true of.
    left: list[str]


def audit(town: Town, riddle: Riddle) -> Audit:
    untrue = idle = misdealt = giveaways = 0
    left = riddle.suspects
    for given in riddle.hints:
        fits = set(true_of(town, town.hint[given.hint])).intersection(riddle.suspects)
        out = set(left) - fits
        untrue += riddle.owner not in fits
        idle += not out
        misdealt += out != set(given.rules_out)
        giveaways += fits == {riddle.owner}
        left = [card for card in left if card in fits]
    return Audit(untrue, idle, misdealt, giveaways, left)
