"""The keeper looks at the card. The asker turns whatever cards it likes, and guesses."""

from collections.abc import Iterable

from games.messages import Refused
from games.town.content import Town
from games.town.pairs import moves, rounds
from games.town.pairs.state import State


def play(_town: Town, before: State, seat: int, move: moves.Move, _now: float) -> State:
    if before.phase == "over":
        raise Refused("game_over")
    if seat not in before.due and not is_for_adults(move):
        raise Refused("not_your_turn")
    game = before.afresh()
    match game.phase, move:
        case "away", moves.Show():
            game.enter("show")
        case "away" | "show", moves.Hide() | moves.Skip():
            game.enter("ask")
        case "show" | "ask", moves.LookAgain() if game.keeper not in game.away:
            game.enter("away")
        case "ask", moves.Flip(child):
            _flip(game, [child])
        case "ask", moves.FlipLine(children):
            _flip(game, children)
        case "ask", moves.FlipBack(child) if child in game.cards:
            game.turned = tuple(each for each in game.turned if each != child)
        case "ask", moves.Guess(on):
            game.is_guessing = on
        case "ask", moves.Name(child) if game.is_naming and child in game.face_up:
            _name(game, child)
        case "ask", moves.Skip():
            rounds.give_away(game)
        case "found", moves.Swap() | moves.Skip():
            rounds.swap(game)
        case _:
            raise Refused("not_now")
    return game


def is_for_adults(move: moves.Move) -> bool:
    return isinstance(move, moves.Skip)


def _flip(game: State, children: Iterable[str]) -> None:
    """The secret card turns like any other."""
    tapped = set(children)
    if not tapped <= set(game.cards):
        raise Refused("not_now")
    if tapped >= set(game.face_up):
        raise Refused("pairs_keep_one")
    game.turned += tuple(child for child in game.face_up if child in tapped)
    game.is_guessing = False


def _name(game: State, child: str) -> None:
    game.guesses += 1
    if child == game.secret:
        game.say("pairs_found", child=child)
        rounds.end_round(game)
        return
    game.say("pairs_not_me", child=child)
    if game.is_last_round:
        rounds.give_away(game)
        return
    game.named += (child,)
    game.turned += (child,)
    game.enter("ask")
    if not game.face_up:
        # The owner was turned by mistake. To bring back only that card would give it away.
        game.turned = tuple(dict.fromkeys(game.named))
        game.say("pairs_all_again")
