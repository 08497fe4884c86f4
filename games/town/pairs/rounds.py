"""Deals the cards and each round's secret, and ends a round."""

from games.chance import Chance
from games.town.casting import draw_for_pairs
from games.town.content import Town
from games.town.pairs.options import PLAYERS, Options, cards_wanted
from games.town.pairs.state import State

_TAKES = 12
# These are estimates: no class has been timed.
_SECONDS_A_QUESTION, _SECONDS_A_CARD, _SECONDS_TO_BEGIN_AND_END = 25, 2, 30


def start(town: Town, options: Options, seed: str) -> State:
    cards = draw_for_pairs(town, Chance(seed, "pairs"), cards_wanted(town, options))
    game = State(
        seed=seed,
        options=options,
        cards=tuple(cards),
        rounds=PLAYERS * options.goes,
        first_take=Chance(seed, "take").below(_TAKES),
    )
    game.say("pairs_welcome")
    _deal_secret(game)
    return game


def end_round(game: State) -> None:
    game.found += (game.secret,)
    game.enter("found")
    end_if_all_have_asked(game)


def give_away(game: State) -> None:
    """The round ends well though the card was not guessed."""
    game.say("pairs_it_was", owner=game.secret)
    end_round(game)


def end_if_all_have_asked(game: State) -> None:
    if game.phase == "found" and game.round >= game.last_round:
        game.say("pairs_won")
        game.enter("over")


def swap(game: State) -> None:
    game.round += 1
    game.turned = game.named = ()
    game.enter("ask" if game.keeper in game.away else "away")
    _deal_secret(game)


def usual_seconds(town: Town, options: Options) -> float:
    cards = cards_wanted(town, options)
    asking = cards.bit_length() * _SECONDS_A_QUESTION + cards * _SECONDS_A_CARD
    return PLAYERS * options.goes * (_SECONDS_TO_BEGIN_AND_END + asking)


def _deal_secret(game: State) -> None:
    """A pinned owner is set aside, or the second child would know it."""
    fresh = [child for child in game.cards if child not in game.found[-1:]]
    game.secret = Chance(game.seed, "secret", game.round).pick(fresh)
