"""The pet that is up gets a hint. Everybody turns the cards. In the end they name the owner."""

from collections.abc import Iterable

from games.messages import Refused
from games.town.content import Town
from games.town.moves import Answer
from games.town.riddle_game import hinting, moves, turns
from games.town.riddle_game.state import State

#: With so few cards face up, the players may name one without waiting for the last hint.
_FEW_ENOUGH_TO_GUESS = 3


def play(town: Town, before: State, seat: int, move: moves.Move, _now: float) -> State:
    if before.phase == "over":
        raise Refused("game_over")
    game = before.afresh()
    match move:
        case moves.Flip(child):
            _flip(town, game, [child])
        case moves.FlipLine(children):
            _flip(town, game, children)
        case _ if seat != game.up and not is_for_adults(move):
            raise Refused("not_your_turn")
        case _:
            game.moment += 1
            _step(town, game, move)
    return game


def is_for_adults(move: moves.Move) -> bool:
    return isinstance(move, moves.Skip | moves.Release)


def may_guess(game: State) -> bool:
    is_soon = not game.heard or game.has_guessed or len(game.face_up) > _FEW_ENOUGH_TO_GUESS
    return not is_soon and game.phase not in ("earn", "name", "over")


def _step(town: Town, game: State, move: moves.Move) -> None:
    was_guessing, game.is_guessing = game.is_guessing, False
    match game.phase, move:
        case "turn", moves.Next():
            _go_on(town, game)
        case "listen", moves.Next():
            hinting.call_for_hint(town, game)
        case "earn", Answer(place):
            hinting.try_answer(town, game, place)
        case "wait", moves.Release():
            hinting.give_hint(town, game)
        case "ask", moves.Ask(hint) if hint in game.offers:
            game.say("hint", hint=hint)
            hinting.answer(town, game, hint)
        case _, moves.Guess(on) if may_guess(game) and on != was_guessing:
            game.is_guessing = on
        case phase, moves.Name(child) if phase == "name" or was_guessing:
            _name(town, game, child)
        case "turn", moves.Skip():
            turns.end_turn(town, game)
        case "name", moves.Skip():
            turns.next_pet(game)
        case _, moves.Skip():
            hinting.give_hint(town, game)
        case _:
            raise Refused("not_now")


def _flip(town: Town, game: State, children: Iterable[str]) -> None:
    """A line is refused for its first possible card, so it tells no more than a tap on that one."""
    tapped = set(children)
    if game.is_guessing or game.phase == "name" or not tapped <= set(game.cards):
        raise Refused("not_now")
    if not game.heard:
        raise Refused("riddle_hint_first")
    if possible := next((child for child in game.suspects if child in tapped), None):
        raise Refused("still_possible", other=possible)
    # A card that another device has just turned is no fault of this one.
    game.turned += tuple(child for child in game.to_turn if child in tapped)
    goes_on = game.options.difficulty.counts or game.shows_missed or len(game.suspects) == 1
    if game.phase == "turn" and goes_on and not game.to_turn:
        game.moment += 1
        game.say("riddle_well_done")
        turns.end_turn(town, game)


def _go_on(town: Town, game: State) -> None:
    if missed := game.to_turn:
        game.looks += 1
        game.stalled += 1
        game.shows_missed |= game.looks >= game.options.difficulty.looks
        if game.shows_missed:
            game.say("riddle_missed")
        else:
            game.say("riddle_look_again", number=len(missed))
        return
    turns.end_turn(town, game)
    if game.phase == "listen":
        hinting.call_for_hint(town, game)
    elif game.phase != "over":
        game.say("riddle_well_done")


def _name(town: Town, game: State, child: str) -> None:
    if child not in game.cards:
        raise Refused("not_now")
    if child not in game.suspects:
        raise Refused("not_me", child=child)
    if child == game.owner:
        game.turns += 1
        game.say("found", child=child)
        turns.finish(game)
        return
    game.say("riddle_not_me", child=child)
    game.named += (child,)
    game.has_guessed = True
    game.stalled += 1
    turns.end_turn(town, game)
